import { getOrCreate } from "@/lib/collections";
import { listingOf } from "./catalogue";
import { canonicalModel, claudeVersion } from "./model-names";

const CLAUDE_FAMILY_BELOW = new Map([
  ["mythos", "opus"],
  ["fable", "opus"],
  ["opus", "sonnet"],
  ["sonnet", "haiku"],
]);

/** How OpenAI and Google name the next size down within one generation. */
const SIZES_BELOW: [name: RegExp, below: string][] = [
  [/^(gpt-[\d.]+)-sol$/, "$1-terra"],
  [/^(gpt-[\d.]+)-terra$/, "$1-luna"],
  [/^(gpt-[\d.]+)-mini$/, "$1-nano"],
  [/^(gpt-[\d.]+(?:-codex)?)$/, "$1-mini"],
  [/^(gemini-[\d.]+)-pro/, "$1-flash"],
  [/^(gemini-[\d.]+)-flash(?!-lite)/, "$1-flash-lite"],
];

const known = new Map<string, string | null>();

/** The newest listed model one tier below, in the same generation or else before it. Null where there is none. */
export function tierBelow(model: string): string | null {
  return getOrCreate(known, model, () => candidatesBelow(canonicalModel(model)).find(listingOf) ?? null);
}

function candidatesBelow(model: string): string[] {
  const version = claudeVersion(model);
  if (version === null) {
    return SIZES_BELOW.filter(([name]) => name.test(model)).map(([name, below]) => model.replace(name, below));
  }
  const family = CLAUDE_FAMILY_BELOW.get(model.split("-")[1] ?? "");
  const tenths = family ? Math.floor(version) * 10 + 9 : 0;
  return Array.from({ length: tenths }, (_, back) => canonicalModel(`claude-${family}-${(tenths - back) / 10}`));
}
