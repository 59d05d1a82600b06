import { canonicalModel, claudeVersion } from "@/lib/facts/model-names";
import type { Rates } from "@/lib/facts/usage";
import { maxBy, sumBy } from "@/lib/util/collections";
import { listedModels } from "./catalogue";
import { currentRates, type Pricer } from "./pricer";

/** Each maker that sells several sizes, and how it names them, the largest first. `#` is a version. */
const LADDERS = [
  ["claude-(fable|mythos)-#", "claude-opus-#", "claude-sonnet-#", "claude-haiku-#"],
  [
    "gpt-#-(astra|pro)|o#-pro",
    "gpt-#(o|-sol|-codex|-codex-max)?|o#",
    "gpt-#o?-(terra|mini|codex-mini)|o#-mini|codex-mini",
    "gpt-#-(luna|nano)",
  ],
  ["gemini-#-(argon|pro(-preview)?)", "gemini-#-flash(-preview)?", "gemini-#-flash-lite(-preview)?"],
  ["deepseek-(v#(-pro)?|chat|reasoner)", "deepseek-v#-flash"],
  ["glm-#(-turbo)?", "glm-#-(air|flashx?)"],
  ["grok-#", "grok-#-(mini|fast-reasoning)"],
  ["mistral-(large|medium)(-#|-latest)?", "mistral-small-latest"],
  ["qwen#-max(-preview)?", "qwen#-(coder-)?plus", "qwen#-(coder-)?flash"],
  ...["", "amazon\\."].map((cloud) => ["premier", "pro", "(#-)?lite", "micro"].map((size) => `${cloud}nova-${size}`)),
].map((sizes) => sizes.map((size) => new RegExp(`^(?:${size.replaceAll("#", String.raw`\d+(?:[.-]\d+)?`)})$`)));

/** A model with less of the calls is a stray one, which does not hold the choice down. */
const USUAL_SHARE = 0.1;

/**
 * One model for work that ran on these: the newest of the tier below the most used, and never dearer than any that is
 * in usual use. In a maker's lowest tier, that is its newest model. Null where none is cheaper.
 */
export function cheaperModel(uses: readonly { model: string; calls: number }[], price: Pricer): string | null {
  const priced = uses.flatMap(({ model, calls }) => {
    const rates = currentRates(price, model);
    return rates ? { model, calls, rates } : [];
  });
  const mostUsed = maxBy(priced, ({ calls }) => calls);
  if (!mostUsed) return null;
  const fewest = Math.min(mostUsed.calls, USUAL_SHARE * sumBy(priced, ({ calls }) => calls));
  const usual = priced.filter(({ calls }) => calls >= fewest).map(({ rates }) => rates);
  const isCheaper = (model: string): boolean => {
    const rates = currentRates(price, model);
    return !!rates && usual.every((own) => isNoDearer(rates, own)) && usual.some((own) => !isNoDearer(own, rates));
  };
  return candidatesBelow(canonicalModel(mostUsed.model)).find(isCheaper) ?? null;
}

export function haveOneMaker(a: string, b: string): boolean {
  const ladder = ladderOf(canonicalModel(a));
  return ladder !== undefined && ladder === ladderOf(canonicalModel(b));
}

function ladderOf(model: string): RegExp[] | undefined {
  return LADDERS.find((sizes) => sizes.some((size) => size.test(model)));
}

function candidatesBelow(model: string): string[] {
  const ladder = ladderOf(model) ?? [];
  const tier = ladder.findIndex((size) => size.test(model));
  return tier === ladder.length - 1
    ? ladder.slice(-1).flatMap((size) => newestFirst(size).slice(0, 1))
    : ladder.slice(tier + 1).flatMap(newestFirst);
}

function newestFirst(size: RegExp): string[] {
  const versionOf = (model: string): number => claudeVersion(model) ?? Number(/\d+(?:\.\d+)?/.exec(model)?.[0] ?? 0);
  return listedModels()
    .filter((model) => size.test(model))
    .sort((a, b) => versionOf(b) - versionOf(a));
}

function isNoDearer(rates: Rates, other: Rates): boolean {
  return rates.input <= other.input && rates.read <= other.read && rates.output <= other.output;
}
