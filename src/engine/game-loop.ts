/** A timer this short would only be slower than asking for the frame. */
const FRAME_MS = 16;

/** Runs a frame when asked, or at an appointed time, and otherwise costs nothing at all. */
export class GameLoop {
  private frameId = 0;
  private timerId = 0;
  private appointment = Infinity;
  private lastDue = 0;

  /** `frame` gets a time on the clock of `performance.now()`. */
  constructor(private readonly frame: (now: number) => void) {}

  /** However many ask, there is one frame. */
  requestFrame(): void {
    this.frameId ||= requestAnimationFrame((frameStart) => {
      this.frameId = 0;
      // A frame can be dated a little before the timer that asked for it.
      this.frame(Math.max(frameStart, this.lastDue));
    });
  }

  /** Asks for a frame at `time`, in place of any earlier appointment. Infinity cancels it. */
  wakeAt(time: number): void {
    if (time === this.appointment) return;
    clearTimeout(this.timerId);
    this.appointment = Infinity;
    const wait = time - performance.now();
    if (wait < FRAME_MS) return this.requestFrame();
    if (time === Infinity) return;
    this.appointment = time;
    this.timerId = window.setTimeout(() => {
      this.appointment = Infinity;
      this.lastDue = time;
      this.requestFrame();
    }, wait);
  }

  stop(): void {
    this.wakeAt(Infinity);
    cancelAnimationFrame(this.frameId);
    this.frameId = 0;
  }
}
