import './friend.css';
import { effect, signal, type Signal } from '@preact/signals';
import { homeAddress } from '../../app/address';
import type { Navigator } from '../../app/navigator';
import { TITLE, type Route } from '../../app/route';
import { dialogs, handling, settings, type Page, type Phase } from '../../app/store';
import { BadInput } from '../../data/bad-input';
import type { Display } from '../../hud/display';
import { nameOf, words } from '../../i18n/friend/words';
import { t } from '../../i18n/language';
import { DropGuard } from '../../input/drop-guard';
import { whenInputStops } from '../../input/quiet';
import { Room, TICK_MS } from '../../live/room';
import type { Round } from '../../live/round';
import { SeatStore } from '../../live/seat-store';
import { connect } from '../../platform/connection';
import { feel } from '../../platform/haptics';
import type { Archive } from '../../platform/storage/archive';
import { fileRound } from '../../platform/storage/rounds';
import { IconButton } from '../../ui/button';
import type { Commands } from '../../ui/dialog';
import { menuDialog, verdictDialog } from './dialogs';
import { fragmentOf, inviteTo, roomIn, type Invite } from './invite';
import { Lobby, Sheet } from './lobby';
import { MatchView } from './match';
import { Problem } from './problem';
import { stateOf, type RoomState } from './room-state';
import { RoundScene } from './round-scene';

/** `performance.now()` stands still while a device sleeps. A smaller gap is only drift. */
const SLEPT_MS = 1000;

const random = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** A room, from its invitation through its matches. */
class FriendPage implements Page {
  private epoch = Date.now() - performance.now();
  private readonly room: Room;
  private readonly state: Signal<RoomState>;
  private readonly scene = signal<RoundScene | null>(null);
  /** The last round of a match whose verdict the player has closed. */
  private closed: Round | null = null;
  private ending = '';
  private stop: (() => void) | null = null;

  constructor(
    code: string | null,
    private readonly navigator: Navigator,
    archive: Archive,
    private readonly display: Display,
  ) {
    this.room = new Room(code, {
      connect,
      store: new SeatStore(() => localStorage, String(random())),
      now: () => this.epoch + performance.now(),
      random,
      handling: () => handling.peek(),
      onRound: (match, id) => void fileRound(archive, match, id),
      onChange: () => this.stop && this.follow(),
    });
    this.state = signal(stateOf(this.room));
  }

  get phase(): Phase {
    return this.player?.phase ?? 'lobby';
  }

  get player(): RoundScene | undefined {
    return this.scene.peek() ?? undefined;
  }

  get commands(): Commands {
    const { room, state, navigator, exit } = this;
    if (!room.series.inMatch || room.problem)
      return this.player ? { back: () => {} } : { back: exit };
    const menu = () =>
      navigator.show(menuDialog(room, state, { dismiss: () => navigator.dismiss(), exit }));
    return { back: menu, pause: menu, interrupt: () => this.releaseKeys() };
  }

  get invite(): string | null {
    return this.invitation?.link ?? null;
  }

  readonly View = () => {
    const { room, state, display, navigator, invitation: invite, exit, newRoom } = this;
    if (this.scene.value) return <MatchView {...{ room, state, display }} />;
    const { problem } = state.value;
    const rejoin = () => navigator.go(this.route);
    const open = () => navigator.open({ name: 'settings' });
    const corner = <IconButton icon="settings" label={t.settings.title} onClick={open} />;
    return (
      <Sheet key={problem ?? !invite} exit={exit} corner={corner}>
        {problem ? (
          <Problem name={problem} {...{ newRoom, rejoin, exit }} />
        ) : invite ? (
          <Lobby room={room} state={state.value} invite={invite} />
        ) : (
          <p class="body problem" role="status">
            {words.connecting}
          </p>
        )}
      </Sheet>
    );
  };

  enter(): void {
    const { room } = this;
    const listening = new AbortController();
    const tick = (): void => {
      const epoch = Date.now() - performance.now();
      if (epoch - this.epoch > SLEPT_MS) this.epoch = epoch;
      room.setAway(document.hidden);
    };
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick, listening);
    addEventListener('pagehide', () => room.flush(), listening);
    const unwatch = effect(() => room.setName(settings.name));
    this.stop = () => {
      clearInterval(timer);
      listening.abort();
      unwatch();
    };
    // Keys that were down before a reload are down no longer.
    room.series.round?.apply({ kind: 'releaseAll' });
    tick();
  }

  /** The seat is kept: only `exit` ends the room. */
  leave(): void {
    this.stop?.();
    this.stop = null;
    this.room.close();
    this.present(null);
    this.setFragment('');
  }

  private get route(): Route {
    return { name: 'friend', join: this.room.relay.room ?? undefined };
  }

  private get invitation(): Invite | null {
    const { code, lan, isSeated } = this.state.value;
    return code && isSeated ? inviteTo(code, homeAddress(), lan) : null;
  }

  private readonly exit = () => this.endAndGo(TITLE);
  private readonly newRoom = () => this.endAndGo({ name: 'friend' });

  private endAndGo(route: Route): Promise<void> {
    this.room.leave();
    this.stop?.();
    this.stop = null;
    return this.navigator.go(route);
  }

  /** Brings the page into line with the room. */
  private follow(): void {
    const state = stateOf(this.room);
    if (JSON.stringify(state) !== JSON.stringify(this.state.peek())) this.state.value = state;
    // So that a reload comes back to the room.
    if (state.code && !location.hash) this.setFragment(fragmentOf(state.code));

    const { round } = this.room.series;
    const isShown =
      round !== this.closed && (!state.problem || (state.problem === 'ended' && state.verdict));
    const shown = isShown ? round : null;
    if (shown !== (this.player?.round ?? null)) this.present(shown);
    this.player?.refresh();
    if (shown) this.announce(shown, state);
  }

  private present(round: Round | null): void {
    const { display, room } = this;
    const guard = new DropGuard(() => settings.dropGuards);
    const scene = round && new RoundScene(round, room, () => this.epoch, guard, display.screen);
    if (scene) {
      scene.onCount = (count) => display.count(count);
      scene.onEvent = (event) => {
        display.onEvent(event);
        if (settings.haptics) feel(event);
      };
    }
    this.ending = '';
    this.scene.value = scene;
    display.present(scene, { rivalName: nameOf(room.seat.other?.name ?? '') });
    display.setActive(scene !== null);
    if (this.stop) while (dialogs.value.length > 0) this.navigator.dismiss();
  }

  /** Says how a round has ended, and then how the match has. */
  private announce(round: Round, { verdict }: RoomState): void {
    const { display, navigator, room, state, exit, newRoom } = this;
    const outcome = round.finished?.game.outcome as keyof typeof words.round | undefined;
    const ending = verdict
      ? words.verdict[verdict]
      : outcome
        ? words.round[outcome]
        : round.game.outcome
          ? words.out
          : '';
    if (ending === this.ending) return;
    display.banner.value = (this.ending = ending) || null;
    display.screen.invalidate();
    if (!verdict) return;
    if (dialogs.value.at(-1)?.name === 'pause') navigator.dismiss();
    void whenInputStops().then(() => {
      if (this.player?.round !== round || !round.finished) return;
      const watch = () =>
        navigator.go({ name: 'replay', source: round.finished!.replay, back: this.route });
      const back = () => (this.closed = round);
      display.banner.value = null;
      display.setActive(false);
      navigator.show(
        verdictDialog(room, state, {
          dismiss: () => navigator.dismiss(),
          back,
          watch,
          newRoom,
          exit,
        }),
      );
    });
  }

  private releaseKeys(): void {
    this.display.buttons.releaseAll(performance.now());
  }

  private setFragment(hash: string): void {
    history.replaceState(history.state, '', location.pathname + location.search + hash);
  }
}

/** `join` is what followed `#join=` in a link. Without it, the room is a new one. */
export function loadFriend(join: string | undefined, ...services: [Navigator, Archive, Display]) {
  const code = join === undefined ? null : roomIn(join);
  if (join !== undefined && !code) throw new BadInput('cutOff');
  return (): Page => new FriendPage(code, ...services);
}
