// A page's side of docs/relay.md.
import * as v from 'valibot';
import { parseJson, valid } from './messages';

const RELAY_VERSION = 1;
const PING_AFTER_MS = 2000;
const ANSWER_MS = 4000;
/** Times in a row that a page takes its seat back unasked, so that two can never fight over it. */
const MOST_RETAKEN = 2;

/** After one of these, it stops trying. */
export type Refusal = 'invalid' | 'version' | 'full' | 'replaced' | 'ended' | 'idle';
type Delay = 'noRoom' | 'busy';
export type Connection = 'connecting' | 'online' | 'unreachable' | Delay | Refusal;

const REFUSALS: Partial<Record<number, Refusal>> = {
  1009: 'invalid',
  4000: 'invalid',
  4001: 'version',
  4002: 'full',
  4003: 'replaced',
  4005: 'ended',
  4006: 'idle',
};
const DELAYS: Partial<Record<number, Delay>> = { 4004: 'noRoom', 4007: 'busy' };

const Id = v.pipe(v.string(), v.regex(/^[\w-]{22}$/));
const NoticeSchema = v.variant('type', [
  v.object({ type: v.literal('code'), room: Id }),
  v.object({
    type: v.literal('welcome'),
    other: v.nullable(Id),
    present: v.boolean(),
    lan: v.array(v.pipe(v.string(), v.regex(/^https?:\/\//), v.url())),
  }),
  v.object({ type: v.literal('joined'), other: Id }),
  v.object({ type: v.literal('left') }),
  v.object({ type: v.literal('pong') }),
]);

/** A WebSocket that connects again by itself, and drops what is sent while it is closed. */
export interface Socket {
  send(data: string | Uint8Array<ArrayBuffer>): void;
  reconnect(): void;
  close(): void;
}

export interface SocketListener {
  /** The room to connect to, or '' to ask for one. */
  path(): string;
  onOpen(): void;
  onMessage(data: string | Uint8Array): void;
  onClose(code: number): void;
}

export interface RelayListener {
  hello(): { key: string; guest: string | null } | null;
  onCode(room: string): void;
  /** Both are connected, and one of them newly. Whatever was sent before may have been lost. */
  onMeet(otherId: string): void;
  onMessage(bytes: Uint8Array): void;
  /** The other player has ended the room, with this one there to see it. */
  onWalkOut(): void;
  onChange(): void;
}

/** One seat's connection to the relay. It notices a socket that is dead but looks open. */
export class RelayClient {
  state: Connection = 'connecting';
  /** Whether the other player is connected, as far as the relay knows. */
  present = false;
  /** The server's addresses on the local network. */
  lan: string[] = [];
  /** The quickest trip to the relay and back. It soon stops changing, and so lets a room be idle. */
  ping: number | null = null;
  wasOnline = false;
  stopped = false;

  private readonly socket: Socket;
  private openedAt = 0;
  private retaken = 0;
  private heardAt = 0;
  private askedAt: number | null = null;

  constructor(
    public room: string | null,
    connect: (listener: SocketListener) => Socket,
    private readonly now: () => number,
    private readonly listener: RelayListener,
  ) {
    this.socket = connect({
      path: () => this.room ?? '',
      onOpen: () => {
        this.openedAt = now();
        const hello = listener.hello();
        if (hello) this.ask({ type: 'hello', version: RELAY_VERSION, ...hello });
      },
      onMessage: (data) => {
        if (this.stopped) return;
        this.heardAt = now();
        if (typeof data === 'string') this.read(valid(NoticeSchema, parseJson(data)));
        else listener.onMessage(data);
        listener.onChange();
      },
      onClose: (code) => {
        if (this.stopped) return;
        this.closed(code);
        listener.onChange();
      },
    });
  }

  tick(): void {
    const now = this.now();
    if (this.askedAt === null) {
      if (this.state === 'online' && now - this.heardAt >= PING_AFTER_MS)
        this.ask({ type: 'ping' });
    } else if (now - Math.max(this.askedAt, this.heardAt) >= ANSWER_MS) {
      this.closed(0);
      this.socket.reconnect();
    }
  }

  send(bytes: Uint8Array<ArrayBuffer>): void {
    this.socket.send(bytes);
  }

  /** Ends the room for both players. */
  end(): void {
    if (this.state === 'online') this.socket.send(JSON.stringify({ type: 'end' }));
    this.stop('ended');
  }

  stop(refusal: Refusal): void {
    if (this.stopped) return;
    [this.stopped, this.state, this.present, this.askedAt] = [true, refusal, false, null];
    this.socket.close();
  }

  private ask(request: object): void {
    this.askedAt = this.now();
    this.socket.send(JSON.stringify(request));
  }

  private closed(code: number): void {
    const refusal = REFUSALS[code];
    if (refusal === 'ended' && this.present) this.listener.onWalkOut();
    // The `hello` of a connection that this page gave up can arrive just after its successor's.
    const mayBeOwn = refusal === 'replaced' && this.now() - this.openedAt < ANSWER_MS;
    this.retaken = mayBeOwn ? this.retaken + 1 : 0;
    if (refusal && (!mayBeOwn || this.retaken > MOST_RETAKEN)) return this.stop(refusal);
    this.state = DELAYS[code] ?? 'unreachable';
    [this.present, this.askedAt] = [false, null];
  }

  private read(notice: v.InferOutput<typeof NoticeSchema> | null): void {
    switch (notice?.type) {
      case 'code':
        if (this.room) return;
        this.room = notice.room;
        this.listener.onCode(notice.room);
        this.socket.reconnect();
        [this.state, this.askedAt] = ['connecting', null];
        return;
      case 'welcome':
        [this.state, this.lan, this.ping] = ['online', notice.lan, null];
        this.wasOnline = true;
        this.ask({ type: 'ping' });
        if (notice.present && notice.other) this.meet(notice.other);
        return;
      case 'joined':
        return this.meet(notice.other);
      case 'left':
        this.present = false;
        return;
      case 'pong':
        if (this.askedAt === null) return;
        this.ping = Math.min(this.ping ?? ANSWER_MS, Math.round(this.heardAt - this.askedAt));
        this.askedAt = null;
    }
  }

  private meet(otherId: string): void {
    this.present = true;
    this.listener.onMeet(otherId);
  }
}
