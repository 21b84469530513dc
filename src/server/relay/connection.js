import { CLOSE, readRequest } from './protocol.js';
import { RateLimit } from './rate-limit.js';

/**
 * @import { WebSocket } from 'ws'
 * @import { Close, Hello, Limits, Notice } from './protocol.js'
 * @import { Room } from './room.js'
 *
 * @typedef {object} ConnectionOptions
 * @property {Limits} limits
 * @property {() => number} now
 * @property {(hello: Hello) => void} onHello Must seat the connection, or close it.
 * @property {(code: number) => void} onClose Called once, whichever side closes.
 */

/** A connection is given up at the third sweep with nothing from it, and pinged at the one before. */
const LAST_SWEEP = 3;

const decoder = new TextDecoder();

/** One page's socket, held to the limits on rate, buffering and silence. */
export class Connection {
  /** @type {Room | null} */
  room = null;
  #socket;
  #options;
  #messages;
  #bytes;
  #silentSweeps = 0;
  #open = true;

  /**
   * @param {WebSocket} socket
   * @param {ConnectionOptions} options
   */
  constructor(socket, options) {
    this.#socket = socket;
    this.#options = options;
    this.#messages = new RateLimit(options.limits.messages, options.now());
    this.#bytes = new RateLimit(options.limits.bytes, options.now());

    const onPingOrPong = () => this.#admit(0, options.now());
    socket.on('message', (data, isBinary) => this.#receive(/** @type {Buffer} */ (data), isBinary));
    socket.on('ping', onPingOrPong);
    socket.on('pong', onPingOrPong);
    socket.on('close', (code) => this.#release(code));
    // ws has already begun to close, with the right code. An unheard error would end the process.
    socket.on('error', () => {});
  }

  get bufferedBytes() {
    return this.#socket.bufferedAmount;
  }

  /** @param {Buffer | string} data */
  send(data) {
    const fits = this.bufferedBytes + data.length <= this.#options.limits.bufferedBytes;
    if (fits) this.#socket.send(data);
    else this.close(CLOSE.tooSlow);
  }

  /** @param {Notice} notice */
  tell(notice) {
    this.send(JSON.stringify(notice));
  }

  /**
   * Lets go at once, since a dead peer never completes the closing handshake.
   * @param {Close} close
   */
  close({ code, reason }) {
    this.#release(code);
    this.#socket.close(code, reason);
  }

  sweep() {
    this.#silentSweeps++;
    if (this.#silentSweeps === LAST_SWEEP) this.close(this.room ? CLOSE.silent : CLOSE.invalid);
    else if (this.#silentSweeps === LAST_SWEEP - 1) this.#socket.ping();
  }

  /** @type {(data: Buffer, isBinary: boolean) => void} */
  #receive(data, isBinary) {
    const now = this.#options.now();
    if (!this.#admit(data.length, now)) return;
    if (isBinary) return this.room ? this.room.forward(this, data, now) : this.close(CLOSE.invalid);

    const request = readRequest(decoder.decode(data));
    if (request.type === 'version') this.close(CLOSE.version);
    else if (request.type === 'hello' && !this.room) this.#options.onHello(request);
    else if (request.type === 'ping' && this.room) this.tell({ type: 'pong' });
    else if (request.type === 'end' && this.room) this.room.end(CLOSE.ended);
    else this.close(CLOSE.invalid);
  }

  /** @type {(bytes: number, now: number) => boolean} */
  #admit(bytes, now) {
    if (!this.#open) return false;
    // Answering pings does not put off the time by which `hello` is due.
    if (this.room) this.#silentSweeps = 0;
    if (this.#messages.spend(1, now) && this.#bytes.spend(bytes, now)) return true;
    this.close(CLOSE.tooFast);
    return false;
  }

  /** @param {number} code */
  #release(code) {
    if (!this.#open) return;
    this.#open = false;
    this.#options.onClose(code);
  }
}
