import type { TracedCall } from "./trace";

/** A prompt's three parts, in the order in which they are sent and cached. */
interface PromptParts {
  prefix: number;
  /** What earlier calls were already sent. */
  carried: number;
  fresh: number;
}

function sizeOf({ prefix, carried, fresh }: PromptParts): number {
  return prefix + carried + fresh;
}

function shareOf(replayed: number, metered: number): number {
  return metered > 0 ? replayed / metered : 1;
}

/** A run's context as it was metered, by the ledger's rules, beside what the levers leave of each part. */
export class ReplayedContext {
  private readonly metered: PromptParts = { prefix: 0, carried: 0, fresh: 0 };
  readonly replayed: PromptParts = { prefix: 0, carried: 0, fresh: 0 };
  /** The share of the earlier tokens that the latest call still held: 0 after one of the run's own compactions. */
  surviving = 1;
  isOpening = true;

  constructor(private readonly openingPrefix: number) {}

  get size(): number {
    return sizeOf(this.replayed);
  }

  get meteredSize(): number {
    return sizeOf(this.metered);
  }

  advance(call: TracedCall): void {
    const { metered, replayed, meteredSize } = this;
    const earlier = metered.carried + metered.fresh;
    const prefixShare = shareOf(replayed.prefix, metered.prefix);
    const earlierShare = shareOf(replayed.carried + replayed.fresh, earlier);
    // A call without counts says nothing of the context.
    const size = call.context || meteredSize;

    this.isOpening = meteredSize === 0;
    metered.prefix = Math.min(size, this.isOpening ? this.openingPrefix : metered.prefix);
    metered.carried = call.afterCompaction ? 0 : Math.min(earlier, size - metered.prefix);
    metered.fresh = size - metered.prefix - metered.carried;
    this.surviving = shareOf(metered.carried, earlier);

    replayed.prefix = metered.prefix * prefixShare;
    replayed.carried = metered.carried * earlierShare;
    replayed.fresh = metered.fresh;
  }

  /** Takes tokens out of a part, and returns how many there were to take. */
  cut(part: keyof PromptParts, tokens: number): number {
    const taken = Math.min(tokens, this.replayed[part]);
    this.replayed[part] -= taken;
    return taken;
  }

  /** A cache serves the start of a prompt. This is what remains of the metered prompt's first `tokens`. */
  remainsOf(tokens: number): number {
    const { metered, replayed } = this;
    const prefix = Math.min(tokens, metered.prefix);
    const carried = Math.min(tokens - prefix, metered.carried);
    return (
      prefix * shareOf(replayed.prefix, metered.prefix) +
      carried * shareOf(replayed.carried, metered.carried) +
      (tokens - prefix - carried) * shareOf(replayed.fresh, metered.fresh)
    );
  }
}
