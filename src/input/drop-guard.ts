/** A switch chatters, or a thumb trembles, within this. */
const BOUNCE_MS = 100;
/** Nobody reacts this fast to a new brick, so the press was meant for the one that just locked. */
const REACTION_MS = 200;

/** Refuses hard drops that the player cannot have meant for the brick now in play. */
export class DropGuard {
  private closedUntil = -Infinity;

  /** An expert may turn it off, to drop faster than it allows. */
  constructor(private readonly isOn: () => boolean = () => true) {}

  timedLock(stamp: number): void {
    this.closedUntil = Math.max(this.closedUntil, stamp + REACTION_MS);
  }

  /** Notes a drop that it allows. A refused one does not prolong the wait. */
  allows(stamp: number): boolean {
    if (stamp <= this.closedUntil && this.isOn()) return false;
    this.closedUntil = stamp + BOUNCE_MS;
    return true;
  }
}
