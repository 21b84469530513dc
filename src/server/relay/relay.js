import { Connection } from './connection.js';
import { CLOSE, idOf, isId, LIMITS, VERSION } from './protocol.js';
import { Room } from './room.js';

/**
 * @import { WebSocket } from 'ws'
 * @import { Hello } from './protocol.js'
 */

/** How often `sweep` is to be called. */
export const SWEEP_MS = 5000;

/** Every room and connection. It opens no port and sets no timer, so it can be simulated. */
export class Relay {
  #limits;
  #now;
  /** @type {Set<Connection>} */
  #connections = new Set();
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /**
   * The codes of rooms that nobody is connected to, longest empty first.
   * @type {Set<string>}
   */
  #empty = new Set();

  constructor({ limits = LIMITS, now = () => performance.now() } = {}) {
    this.#limits = limits;
    this.#now = now;
  }

  get health() {
    return { version: VERSION, rooms: this.#rooms.size, connections: this.#connections.size };
  }

  /**
   * @param {WebSocket} socket
   * @param {string} code The room's, or '' from a host that is asking for one.
   * @param {string[]} lan The local addresses that this visitor may be told.
   */
  connect(socket, code, lan = []) {
    /** @type {Connection} */
    const connection = new Connection(socket, {
      limits: this.#limits,
      now: this.#now,
      onHello: (hello) => this.#greet(connection, hello, code, lan),
      onClose: (closeCode) => {
        this.#connections.delete(connection);
        connection.room?.leave(connection, closeCode);
        if (connection.room?.empty) this.#empty.add(code);
      },
    });
    this.#connections.add(connection);
    if (this.#connections.size > this.#limits.connections) connection.close(CLOSE.busy);
  }

  /** Ends what has been silent, idle or slow for too long. */
  sweep() {
    for (const connection of this.#connections) connection.sweep();
    this.#dropSlowestReaders();
    const idleSince = this.#now() - this.#limits.idleMs;
    for (const [code, room] of this.#rooms) {
      if (room.activeAt > idleSince) continue;
      room.end(CLOSE.idle);
      this.#forget(code);
    }
  }

  /** @type {(connection: Connection, hello: Hello, code: string, lan: string[]) => void} */
  #greet(connection, { key, guest }, code, lan) {
    const id = idOf(key);
    if (code === '') {
      connection.tell({ type: 'code', room: id });
      return connection.close(CLOSE.done);
    }
    if (!isId(code)) return connection.close(CLOSE.invalid);

    const room = this.#rooms.get(code) ?? (id === code ? this.#makeRoom(code) : null);
    if (!room) return connection.close(id === code ? CLOSE.busy : CLOSE.noRoom);
    room.join(connection, { id, guest, lan }, this.#now());
    if (!room.empty) this.#empty.delete(code);
  }

  /**
   * Gives null if every room is in use. An empty one may go, since its host can make it again.
   * @param {string} code
   */
  #makeRoom(code) {
    if (this.#rooms.size >= this.#limits.rooms) {
      const [longestEmpty] = this.#empty;
      if (!longestEmpty) return null;
      this.#forget(longestEmpty);
    }
    const room = new Room(code);
    this.#rooms.set(code, room);
    return room;
  }

  /** @param {string} code */
  #forget(code) {
    this.#rooms.delete(code);
    this.#empty.delete(code);
  }

  #dropSlowestReaders() {
    const readers = [...this.#connections].filter(({ bufferedBytes }) => bufferedBytes > 0);
    let total = 0;
    for (const reader of readers.sort((a, b) => a.bufferedBytes - b.bufferedBytes)) {
      total += reader.bufferedBytes;
      if (total > this.#limits.allBufferedBytes) reader.close(CLOSE.tooSlow);
    }
  }
}
