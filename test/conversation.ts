import { Transcript, toolUse } from "./claude-lines";

/**
 * A transcript whose counters follow from its text, as a warm cache would give them, at 2.7 characters a token.
 * It opens with a prefix of 10,000 tokens and a request of 100. Its calls write nothing.
 */
export class Conversation extends Transcript {
  cached = 0;
  fresh = 10_000;

  ask() {
    this.fresh += 100;
    return this.user("r".repeat(270));
  }

  /** `lost` is how many cached tokens the cache fails to serve. */
  step({ lost = 0, oneHour = false, reason = undefined, ...call } = {}) {
    const missed = Math.min(lost, this.cached);
    const write = this.fresh + missed;
    const message = reason && { diagnostics: { cache_miss_reason: { type: reason } } };
    this.call({
      input: 0,
      write,
      write1h: oneHour ? write : 0,
      read: this.cached - missed,
      output: 0,
      message,
      ...call,
    });
    [this.cached, this.fresh] = [this.cached + this.fresh, 0];
    return this;
  }

  /** A tool's use whose result is `tokens` long, a multiple of ten. Results with one `fill` are the same text. */
  use(name, input, tokens, { fill = "x", call = {}, ...fields } = {}) {
    const use = toolUse(name, input);
    this.step({ content: [use], ...call });
    this.fresh = tokens;
    return this.result(use, fill.repeat((tokens * 27) / 10), fields);
  }

  read(path, tokens, { lines = 10, input = {}, ...options } = {}) {
    const toolUseResult = { file: { totalLines: lines } };
    return this.use("Read", { file_path: path, ...input }, tokens, { toolUseResult, ...options });
  }

  /** Compacts to the prefix and a summary of 1,000 tokens. */
  summarise() {
    this.compact(this.cached + this.fresh, "s".repeat(2700));
    [this.cached, this.fresh] = [10_000, 1000];
    return this;
  }
}
