const FREE_FAILURES = 3;
const LONGEST_WAIT_MS = 60_000;

/** Slows guesses at the one password. It counts for everybody together, since a proxy hides who is asking. */
export class Throttle {
  private failures = 0;
  private opensAt = 0;

  isClosed(now: number): boolean {
    return now < this.opensAt;
  }

  secondsLeft(now: number): number {
    return Math.max(0, Math.ceil((this.opensAt - now) / 1000));
  }

  record(isRight: boolean, now: number): void {
    this.failures = isRight ? 0 : this.failures + 1;
    if (this.failures < FREE_FAILURES) return;
    this.opensAt = now + Math.min(LONGEST_WAIT_MS, 2000 * 2 ** (this.failures - FREE_FAILURES));
  }
}
