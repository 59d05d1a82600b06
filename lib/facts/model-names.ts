const FAMILY = "(opus|sonnet|haiku|fable|mythos)";
const VERSION = String.raw`(\d{1,2}(?:-\d{1,2})?)`;
const CLAUDE = new RegExp(`^claude-(?:${FAMILY}-${VERSION}|${VERSION}-${FAMILY})$`);

/** Bedrock puts a model's maker before its name, and may put a region before that. */
const BEDROCK_MAKER = "(?:anthropic|openai|amazon|deepseek|google|meta|mistral|nvidia|qwen|writer)";
const BEDROCK_REGION = new RegExp(String.raw`^[a-z-]+\.(?=${BEDROCK_MAKER}\.)`);
const BEDROCK_REGIONAL = new RegExp(String.raw`(?:^|/)(?!global\.)(?:[a-z-]+\.)?${BEDROCK_MAKER}\.`);

/**
 * One name for each model, however a cloud or a gateway spells it: `claude-<family>-<version>` for Claude.
 * Nothing is ever matched by its beginning, since the next version of a model has another price.
 */
export function canonicalModel(model: string): string {
  const bare = model
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(BEDROCK_REGION, "")
    .replace(/^(?:anthropic|openai)(?:\.|--)/, "")
    .replace(/\[1m\]$/, "")
    .replace(/@.*$/, "")
    // Gemini CLI asks for this endpoint of a model when it has an API key. It is billed as the model.
    .replace(/-customtools$/, "")
    .replace(/-v\d+(?::\d+)?$/, "")
    // A dated snapshot costs what its model does, but for the first of GPT-4o.
    .replace(/-\d{4}-?\d\d-?\d\d$(?<!gpt-4o-2024-05-13)/, "");
  const match = CLAUDE.exec(bare.replace(/-latest$/, "").replaceAll(".", "-"));
  return match ? `claude-${match[1] ?? match[4]}-${(match[2] ?? match[3])?.replace(/-0$/, "")}` : bare;
}

/** Whether this is Bedrock's name for a model served in one region, as all are but those that start with `global.`. */
export function isRegional(model: string): boolean {
  return BEDROCK_REGIONAL.test(model);
}

/** A Claude model's version as a number, such as 4.6. */
export function claudeVersion(canonical: string): number | null {
  const version = /^claude-[a-z]+-(\d+(?:-\d+)?)$/.exec(canonical)?.[1];
  return version ? Number(version.replace("-", ".")) : null;
}
