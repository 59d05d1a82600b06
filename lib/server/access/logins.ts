import { randomBytes } from "node:crypto";

export const LOGIN_SECONDS = 30 * 24 * 3600;

/** The logins that hold. A cookie only names one, so ending it here ends every copy, and a restart ends them all. */
export class Logins {
  /** Oldest first. */
  private readonly endsAt = new Map<string, number>();

  /** Returns the new login's key. */
  start(now: number): string {
    for (const key of this.endsAt.keys()) {
      if (this.holds(key, now)) break;
      this.end(key);
    }
    const key = randomBytes(32).toString("base64url");
    this.endsAt.set(key, now + LOGIN_SECONDS * 1000);
    return key;
  }

  holds(key: string, now: number): boolean {
    return now < (this.endsAt.get(key) ?? 0);
  }

  end(key: string): void {
    this.endsAt.delete(key);
  }
}
