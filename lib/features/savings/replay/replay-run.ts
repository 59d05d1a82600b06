import { promptOf } from "@/lib/facts/usage";
import { Cache } from "./cache";
import { ReplayedContext } from "./context";
import { type Addition, ExpiringResults } from "./expiring-results";
import type { Rules } from "./rules";
import type { Piece, SentCall, Trace, TracedCall } from "./trace";

/** What the levers did, as counts. */
export const EFFECTS = [
  "largeCalls",
  "compactions",
  "cutResults",
  "cutTokens",
  "unlistedTokens",
  "movedCalls",
  "oversizeCalls",
  "gainedCaches",
  "lostCaches",
  "droppedResults",
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface ReplayRecorder {
  /** `sent` is what the levers make of a `metered` call, or a compaction that they put before it. */
  bill(metered: TracedCall, sent: SentCall): void;
  note(metered: TracedCall, effect: Effect, amount: number): void;
}

/** Sends a run's calls again, under other rules. The agent is assumed to ask for the same things in the same order. */
export class RunReplay {
  private readonly context: ReplayedContext;
  private readonly cache: Cache;
  private readonly results: ExpiringResults | null;
  private nextPiece = 0;

  constructor(
    private readonly trace: Trace,
    private readonly rules: Rules,
    private readonly recorder: ReplayRecorder,
  ) {
    this.context = new ReplayedContext(trace.prefix);
    this.cache = new Cache(rules.lifetime);
    this.results = rules.dropAfter < trace.calls.length ? new ExpiringResults(rules.dropAfter) : null;
  }

  play(): void {
    this.trace.calls.forEach((call, index) => {
      if (call.role === "step") this.step(call, index);
      else if (call.role === "compaction") this.ownCompaction(call);
      else this.recorder.bill(call, call);
    });
  }

  private step(call: TracedCall, index: number): void {
    const { context, rules } = this;
    context.advance(call);
    const addition = this.admitPieces(call, index);
    if (context.meteredSize === 0) {
      this.send(call, { ...call });
      return;
    }
    const passes = promptOf(call) / context.meteredSize;
    const served = this.servedByCache(call, passes > 0 ? context.remainsOf(call.cacheRead / passes) : 0);
    let read = Math.min(served, this.dropExpired(call));
    if (call.context > rules.compactAbove) this.recorder.note(call, "largeCalls", 1);
    if (passes > 0 && context.size > rules.compactAbove && context.replayed.carried > rules.summaryTokens) {
      this.compact(call, read);
      read = Math.min(read, context.replayed.prefix);
    }
    this.results?.add(addition);
    this.send(call, this.cache.resend(call, context.size, read, passes));
  }

  /** Cuts what is new in a prompt down to what the rules allow. */
  private admitPieces(call: TracedCall, index: number): Addition {
    const { context, trace, recorder } = this;
    const addition = { tokens: 0, resultTokens: 0, results: 0 };
    for (; trace.pieces[this.nextPiece]?.call === index; this.nextPiece++) {
      const piece = trace.pieces[this.nextPiece] as Piece;
      const isResult = piece.kind === "result" || piece.kind === "wholeRead";
      const size = this.rules.sizeOf?.(piece) ?? piece.tokens;
      if (isResult) {
        addition.results++;
        addition.resultTokens += size;
      }
      if (size === piece.tokens) continue;
      const cut = context.cut(context.isOpening && !isResult ? "prefix" : "fresh", piece.tokens - size);
      recorder.note(call, isResult ? "cutTokens" : "unlistedTokens", cut);
      if (isResult) recorder.note(call, "cutResults", 1);
    }
    addition.tokens = context.replayed.fresh;
    return addition;
  }

  private servedByCache(call: TracedCall, read: number): number {
    const change = this.cache.advance(call);
    const { prefix, carried } = this.context.replayed;
    const served = change === "lost" ? 0 : change === "gained" ? Math.max(read, prefix + carried) : read;
    if (Math.abs(served - read) >= 1) this.recorder.note(call, served > read ? "gainedCaches" : "lostCaches", 1);
    return served;
  }

  /** Returns the length of the prompt's start that is as it was: a cache can serve no more. */
  private dropExpired(call: TracedCall): number {
    const { context, results } = this;
    results?.keep(context.surviving);
    const expired = results?.takeExpired();
    if (!results || !expired?.resultTokens) return Number.POSITIVE_INFINITY;
    const { prefix, carried } = context.replayed;
    context.cut("carried", expired.resultTokens);
    this.recorder.note(call, "droppedResults", expired.results);
    return prefix + Math.max(0, carried - results.tail - expired.tokens);
  }

  /** An extra call reads all that was carried and writes a summary, which takes its place. */
  private compact(call: TracedCall, read: number): void {
    const { replayed } = this.context;
    const size = replayed.prefix + replayed.carried;
    const sent = this.cache.resend(call, size, Math.min(read, size), 1);
    this.send(call, Object.assign(sent, { output: this.rules.summaryTokens, webSearches: 0, proven: true }));
    this.recorder.note(call, "compactions", 1);
    replayed.carried = this.rules.summaryTokens;
    this.results?.keep(0);
  }

  /** It still happens, on what the levers have left of the context. */
  private ownCompaction(call: TracedCall): void {
    const { size, meteredSize } = this.context;
    const share = meteredSize > 0 ? size / meteredSize : 1;
    const sent = this.cache.resend(call, promptOf(call) * share, call.cacheRead * share, 1);
    sent.context = Math.round(call.context * share);
    this.send(call, sent);
  }

  /** Takes `sent` over, and may change it. */
  private send(metered: TracedCall, sent: SentCall): void {
    const { move } = this.rules;
    const moves = move !== null && sent.context <= move.window;
    if (move) this.recorder.note(metered, moves ? "movedCalls" : "oversizeCalls", 1);
    if (moves) {
      sent.model = move.model;
      if (sent.speed === "fast") sent.speed = "standard";
    }
    this.recorder.bill(metered, sent);
  }
}
