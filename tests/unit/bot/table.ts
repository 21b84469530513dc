import { answer } from '../../../src/bot/answer';
import { Rival } from '../../../src/bot/rival';
import type { Match } from '../../../src/core/match';

/** Stands in for the Web Worker: the same `answer`, delivered when the test says so. */
export class DeskWorker {
  onmessage = null;
  onerror = null;
  terminated = false;
  readonly inbox = [];

  constructor(private readonly think = answer) {}

  postMessage(question) {
    this.inbox.push(structuredClone(question));
  }

  terminate() {
    this.terminated = true;
  }

  reply() {
    for (const question of this.inbox.splice(0)) this.onmessage?.({ data: this.think(question) });
  }
}

export function seatRival(match: Match, think = answer) {
  const worker = new DeskWorker(think);
  const rival = new Rival(
    match,
    () => {},
    () => worker,
  );
  return { rival, worker };
}

/** Seats a bot at the player's well, by showing it the match from the other side. */
export function seatPlayer(match: Match, level: number, think = answer) {
  const otherSide = {
    terms: { ...match.terms, rivalLevel: level },
    rival: match.game,
    get time() {
      return match.time;
    },
    get over() {
      return match.over;
    },
    advanceTo: (time) => match.advanceTo(time),
    apply: ({ at, kind }) => match.apply({ at, kind }),
  };
  return seatRival(otherSide as Match, think);
}

/** Runs a match from deadline to deadline, with workers that answer at once. */
export function play(match: Match, seats, done = () => false) {
  while (!match.over && !done()) {
    for (const { worker } of seats) worker.reply();
    const due = Math.min(match.deadline, ...seats.map(({ rival }) => rival.deadline));
    for (const { rival } of seats) rival.playUntil(due);
    match.advanceTo(due);
  }
}
