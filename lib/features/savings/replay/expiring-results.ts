/** What one step added to the context. */
export interface Addition {
  tokens: number;
  /** Of `tokens`. */
  resultTokens: number;
  results: number;
}

/** The last steps' additions, whose tool results are still in the context. */
export class ExpiringResults {
  private additions: Addition[] = [];
  /** All that those steps added. Dropping the oldest results puts the whole of it out of the cache. */
  tail = 0;

  constructor(private readonly lifetimeInCalls: number) {}

  add(addition: Addition): void {
    this.additions.push(addition);
    this.tail += addition.tokens;
  }

  /** Follows a context that shrank. */
  keep(share: number): void {
    if (share === 1) return;
    if (share === 0) this.additions = [];
    for (const addition of this.additions) {
      addition.tokens *= share;
      addition.resultTokens *= share;
    }
    this.tail *= share;
  }

  /** The oldest addition, once it has been sent often enough. */
  takeExpired(): Addition | undefined {
    const expired = this.additions.length >= this.lifetimeInCalls ? this.additions.shift() : undefined;
    this.tail -= expired?.tokens ?? 0;
    return expired;
  }
}
