const FAMILY = "(opus|sonnet|haiku|fable|mythos)";
const VERSION = String.raw`(\d{1,2}(?:-\d{1,2})?)`;
const CLAUDE = new RegExp(`^claude-(?:${FAMILY}-${VERSION}|${VERSION}-${FAMILY})$`);

/**
 * One name for each model, however a cloud or a gateway spells it: `claude-<family>-<version>` for Claude.
 * Nothing is ever matched by its beginning, since the next version of a model has another price.
 */
export function canonicalModel(model: string): string {
  const bare = model
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(/^(?:[a-z-]+\.)?anthropic(?:\.|--)/, "")
    .replace(/\[1m\]$/, "")
    .replace(/@.*$/, "")
    // Gemini CLI asks for this endpoint of a model when it has an API key. It is billed as the model.
    .replace(/-customtools$/, "")
    .replace(/-v\d+(?::\d+)?$/, "")
    .replace(/-\d{4}-?\d\d-?\d\d$/, "");
  const match = CLAUDE.exec(bare.replace(/-latest$/, "").replaceAll(".", "-"));
  return match ? `claude-${match[1] ?? match[4]}-${(match[2] ?? match[3])?.replace(/-0$/, "")}` : bare;
}

/** Bedrock names a regional endpoint by a prefix, where `global.` is the one without a premium. */
export function isRegional(model: string): boolean {
  return /(?:^|\/)(?!global\.)[a-z-]+\.anthropic\./.test(model);
}

/** A Claude model's version as a number, such as 4.6. */
export function claudeVersion(canonical: string): number | null {
  const version = /^claude-[a-z]+-(\d+(?:-\d+)?)$/.exec(canonical)?.[1];
  return version ? Number(version.replace("-", ".")) : null;
}
