// The contract between a page and the relay, which docs/relay.md explains.
import { createHash } from 'node:crypto';

export const VERSION = 1;

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  messageBytes: 64 * KIB,
  messages: { perSecond: 100, burst: 1000 },
  bytes: { perSecond: 64 * KIB, burst: MIB },
  bufferedBytes: 2 * MIB,
  allBufferedBytes: 64 * MIB,
  rooms: 5000,
  connections: 11_000,
  idleMs: 30 * 60_000,
};

export const CLOSE = {
  done: { code: 1000, reason: 'Connect to the room' },
  invalid: { code: 4000, reason: 'The relay did not get a message that it understands' },
  version: { code: 4001, reason: `This relay speaks version ${VERSION}` },
  full: { code: 4002, reason: 'The room has its two players' },
  replaced: { code: 4003, reason: 'A newer connection has this seat' },
  noRoom: { code: 4004, reason: 'The room is over, or its host is not here' },
  ended: { code: 4005, reason: 'A player ended the room' },
  idle: { code: 4006, reason: 'The room was idle for too long' },
  busy: { code: 4007, reason: 'The relay is full' },
  tooFast: { code: 4008, reason: 'Too much was sent too quickly' },
  tooSlow: { code: 4009, reason: 'Too much is waiting to be read' },
  silent: { code: 4010, reason: 'A ping was not answered' },
};

/**
 * @typedef {typeof LIMITS} Limits
 * @typedef {{ code: number, reason: string }} Close
 * @typedef {'host' | 'guest'} Seat
 * @typedef {{ type: 'hello', key: string, guest?: string }} Hello
 * @typedef {Hello | { type: 'ping' | 'end' | 'version' | 'invalid' }} Request
 * @typedef {{ type: 'code', room: string }
 *   | { type: 'welcome', seat: Seat, other: string | null, present: boolean, lan: string[] }
 *   | { type: 'joined', other: string }
 *   | { type: 'left', code: number }
 *   | { type: 'pong' }} Notice
 */

/** @type {(value: unknown) => value is string} */
const isKey = (value) => typeof value === 'string' && /^[\w-]{22,64}$/.test(value);

/** @type {(value: unknown) => value is string} */
export const isId = (value) => isKey(value) && value.length === 22;

/**
 * The public name of a secret key. A host's is its room's code.
 * @param {string} key
 */
export const idOf = (key) => createHash('sha256').update(key).digest().toString('base64url', 0, 16);

/**
 * Reads a page's text message. One that cannot be served gets the name of its refusal as its type.
 * @param {string} text
 * @returns {Request}
 */
export function readRequest(text) {
  const { type, version, key, guest } = fieldsOf(text);
  if (type === 'ping' || type === 'end') return { type };
  if (type !== 'hello') return { type: 'invalid' };
  // First, since another version may have other fields.
  if (version !== VERSION) return { type: 'version' };
  if (!isKey(key)) return { type: 'invalid' };
  if (guest === undefined || guest === null) return { type, key };
  return isId(guest) ? { type, key, guest } : { type: 'invalid' };
}

/** @type {(text: string) => Record<string, unknown>} */
function fieldsOf(text) {
  try {
    /** @type {unknown} */
    const value = JSON.parse(text);
    return /** @type {Record<string, unknown>} */ (value ?? {});
  } catch {
    return {};
  }
}
