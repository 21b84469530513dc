/** A token bucket: it starts full, holds at most `burst`, and fills at a steady rate. */
export class RateLimit {
  #rate;
  #tokens;
  #filledAt;

  /**
   * @param {{ perSecond: number, burst: number }} rate
   * @param {number} now in milliseconds
   */
  constructor(rate, now) {
    this.#rate = rate;
    this.#tokens = rate.burst;
    this.#filledAt = now;
  }

  /**
   * Gives false if that is more than is left.
   * @param {number} amount
   * @param {number} now
   */
  spend(amount, now) {
    const { perSecond, burst } = this.#rate;
    const earned = ((now - this.#filledAt) * perSecond) / 1000;
    this.#tokens = Math.min(burst, this.#tokens + earned) - amount;
    this.#filledAt = now;
    return this.#tokens >= 0;
  }
}
