import { CLOSE } from './protocol.js';

/**
 * @import { Connection } from './connection.js'
 * @import { Close, Seat } from './protocol.js'
 */

const OTHER = /** @type {const} */ ({ host: 'guest', guest: 'host' });

/** Two seats: who holds each, and the connection that is in it now. */
export class Room {
  /** When a player last came or sent something. */
  activeAt = 0;
  #ended = false;
  /** @type {Record<Seat, string | null>} */
  #holders;
  /** @type {Record<Seat, Connection | null>} */
  #seated = { host: null, guest: null };

  /** @param {string} code */
  constructor(code) {
    this.#holders = { host: code, guest: null };
  }

  get empty() {
    return !this.#seated.host && !this.#seated.guest;
  }

  /**
   * Seats the connection, or closes it.
   * @param {Connection} connection
   * @param {{ id: string, guest?: string, lan: string[] }} player
   * @param {number} now
   */
  join(connection, { id, guest, lan }, now) {
    if (this.#ended) return connection.close(CLOSE.ended);
    const seat = id === this.#holders.host ? 'host' : 'guest';
    if (seat === 'guest' && (this.#holders.guest ?? id) !== id) return connection.close(CLOSE.full);
    if (seat === 'host' && guest) this.#reserveFor(guest);

    const older = this.#seated[seat];
    this.#holders[seat] = id;
    this.#seated[seat] = connection;
    this.activeAt = now;
    connection.room = this;
    older?.close(CLOSE.replaced);

    const other = this.#seated[OTHER[seat]];
    const otherId = this.#holders[OTHER[seat]];
    connection.tell({ type: 'welcome', seat, other: otherId, present: other !== null, lan });
    other?.tell({ type: 'joined', other: id });
  }

  /** @type {(connection: Connection, code: number) => void} */
  leave(connection, code) {
    const seat = this.#seatOf(connection);
    if (!seat) return;
    this.#seated[seat] = null;
    if (!this.#ended) this.#seated[OTHER[seat]]?.tell({ type: 'left', code });
  }

  /** @type {(sender: Connection, data: Buffer, now: number) => void} */
  forward(sender, data, now) {
    const { host, guest } = this.#seated;
    this.activeAt = now;
    (sender === host ? guest : host)?.send(data);
  }

  /** @param {Close} close */
  end(close) {
    this.#ended = true;
    this.#seated.host?.close(close);
    this.#seated.guest?.close(close);
  }

  /**
   * The host remembers its guest across restarts and the relay does not, so the host's word stands.
   * @param {string} guest
   */
  #reserveFor(guest) {
    if (this.#holders.guest !== guest) this.#seated.guest?.close(CLOSE.full);
    this.#holders.guest = guest;
  }

  /** @type {(connection: Connection) => Seat | null} */
  #seatOf(connection) {
    if (connection === this.#seated.host) return 'host';
    return connection === this.#seated.guest ? 'guest' : null;
  }
}
