import { canonicalModel } from "@/lib/facts/model-names";
import { listedModels } from "./catalogue";

const byVersion = new Intl.Collator("en", { numeric: true }).compare;

/** A model's name without its numbers or its stage of release, which says nothing of its price. */
function wordsOf(model: string): Set<string> {
  return new Set(model.replace(/preview|latest|beta/g, "").match(/[a-z]+/g));
}

/** Listed models whose price an unknown one may share: the newest of its own line first, then the latest of any. */
export function lookalikes(model: string, count: number): string[] {
  const words = wordsOf(canonicalModel(model));
  const scored = listedModels().map((name) => {
    const theirs = [...wordsOf(name)];
    const shared = theirs.filter((word) => words.has(word)).length;
    return { name, shared, extra: theirs.length - shared };
  });
  const related = scored
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || byVersion(versionOf(b.name), versionOf(a.name)) || a.extra - b.extra);
  return [...new Set([...related, ...scored].map(({ name }) => name))].slice(0, count);
}

/** Longer numbers are dates and sizes. */
function versionOf(model: string): string {
  return /(?<!\d)\d(?:[.-]\d)?(?!\d)/.exec(model)?.[0].replace("-", ".") ?? "";
}
