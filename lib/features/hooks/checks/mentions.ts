import { brokenReads } from "../broken-reads";
import { type Check, tellUser } from "../protocol";

/** `@path`, or `@"a path"`, without the punctuation that ends a sentence. With `#L1-200` it names no file, and passes. */
const MENTION = /(?<!\S)@(?:"([^"\n]{1,1000})"|(\S{1,255})\b)/g;
/** A background agent's report comes as a prompt too. */
const NOT_TYPED = "<task-notification>";

/** The client sends a mentioned file with no Read to refuse. The prompt is the user's own, so it goes through. */
export const checkMentions: Check = ({ prompt, cwd }, rules) => {
  if (prompt.startsWith(NOT_TYPED)) return null;
  const paths = new Set(Array.from(prompt.matchAll(MENTION), ([, quoted, bare]) => quoted ?? bare ?? ""));
  const reads = Array.from(paths, (path) => ({ path, range: null }));
  const reasons = brokenReads(reads, cwd, rules).map(({ reason }) => reason);
  if (reasons.length === 0) return null;
  const advice = "@ sends a whole file. Next time, leave out the @, or give some lines, as in @file#L1-50.";
  return tellUser([...reasons, advice].join("\n"));
};
