import type { Block, Stored } from "@/lib/facts/types";
import { type Charge, type ContextKind, noCharge } from "./kinds";
import type { LedgerStep } from "./step";

/** Something that entered a context, with all that it was charged until it left. */
export interface Entry extends Charge {
  kind: ContextKind;
  block: Stored<Block> | null;
  /** The first step that was sent it. */
  step: number;
  /** Its size on entry. */
  tokens: number;
}

/** A run's entries, in the order in which they entered. In columns, they take a third of the memory of objects. */
export class Entries implements Iterable<Entry> {
  private readonly kinds: ContextKind[] = [];
  private readonly blocks: Entry["block"][] = [];
  private readonly steps: number[] = [];
  private readonly sizes: number[] = [];
  /** By step: all that one token which enters there is charged. */
  private readonly perToken = { raw: [] as number[], weighted: [] as number[], cost: [] as number[] };
  private readonly prefixCharge = noCharge();

  add(step: number, kind: ContextKind, tokens: number, block: Entry["block"]): void {
    this.kinds.push(kind);
    this.blocks.push(block);
    this.steps.push(step);
    this.sizes.push(tokens);
  }

  /** Walks backwards with what one token still has to pay, which keeps the work linear in the run's length. */
  chargeLifetimes(steps: readonly LedgerStep[]): void {
    const { perToken, prefixCharge } = this;
    const prefix = this.kinds.indexOf("prefix");
    const ahead = noCharge();
    for (let index = steps.length - 1; index >= 0; index--) {
      const { surviving, carriedPrefix, passes, weighted, cost } = steps[index] as LedgerStep;
      perToken.raw.push(passes + ahead.raw);
      perToken.weighted.push(weighted.entering + ahead.weighted);
      perToken.cost.push(cost.entering + ahead.cost);
      ahead.raw = surviving * (ahead.raw + passes);
      ahead.weighted = surviving * (ahead.weighted + weighted.carried);
      ahead.cost = surviving * (ahead.cost + cost.carried);

      const entering = index === this.steps[prefix] ? (this.sizes[prefix] as number) : 0;
      prefixCharge.raw += (carriedPrefix + entering) * passes;
      prefixCharge.weighted += carriedPrefix * weighted.carried + entering * weighted.entering;
      prefixCharge.cost += carriedPrefix * cost.carried + entering * cost.entering;
    }
    for (const column of Object.values(perToken)) column.reverse();
  }

  *[Symbol.iterator](): Generator<Entry> {
    for (let index = 0; index < this.kinds.length; index++) yield this.at(index) as Entry;
  }

  *ofKind(kind: ContextKind): Generator<Entry> {
    for (let index = 0; index < this.kinds.length; index++)
      if (this.kinds[index] === kind) yield this.at(index) as Entry;
  }

  at(index: number): Entry | undefined {
    const kind = this.kinds[index];
    if (!kind) return undefined;
    const block = this.blocks[index] ?? null;
    const step = this.steps[index] as number;
    const tokens = this.sizes[index] as number;
    if (kind === "prefix") return { kind, block, step, tokens, ...this.prefixCharge };
    const raw = tokens * (this.perToken.raw[step] as number);
    const weighted = tokens * (this.perToken.weighted[step] as number);
    return { kind, block, step, tokens, raw, weighted, cost: tokens * (this.perToken.cost[step] as number) };
  }
}
