import type { Room } from '../../live/room';

/** All that the page shows of a room, as plain data, so that it renders only when that changes. */
export function stateOf(room: Room) {
  const { relay, series, seat, presence, claimIn } = room;
  const { own, other } = seat;
  const connection = relay.state;
  const isLost = connection !== 'online' && connection !== 'connecting';
  return {
    code: relay.room,
    lan: relay.lan.at(0) ?? null,
    connection,
    /** Once seated, a lost connection is waited out in the room. */
    problem: room.problem ?? (isLost && !room.wasSeated ? connection : null),
    isSeated: room.wasSeated,
    isHost: seat.isHost,
    choices: series.choices,
    ready: own.ready,
    other: {
      name: other?.name ?? '',
      ready: other?.ready ?? false,
      ping: other && own.ping !== null && other.ping !== null ? own.ping + other.ping : null,
      presence,
    },
    firstTo: own.header?.firstTo ?? 1,
    wins: series.wins,
    verdict: series.verdict,
    isClaimed: series.claims.includes(true),
    claimSeconds: claimIn === null ? null : Math.ceil(claimIn / 1000),
  };
}

export type RoomState = ReturnType<typeof stateOf>;
