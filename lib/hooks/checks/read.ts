import { resolve } from "node:path";
import { rangeOf } from "@/lib/clients/claude-code/read-range";
import { asText } from "@/lib/clients/json";
import { linesFromTop } from "@/lib/facts/range";
import { readJudge } from "@/lib/rules/reads";
import type { Rules } from "@/lib/settings/schema";
import { withCommas } from "@/lib/text";
import type { Check } from "../answer-event";
import { type FileSize, measureTextFile } from "../measure-file";
import { refuse } from "../protocol";
import { isFirstTime } from "../state";

const SUGGESTED_LINES = 200;
/** Beyond this, even a few lines are too much, as in minified code. */
const LONG_LINE_BYTES = 2_000;

export const checkRead: Check = ({ session, agent, cwd, input }, rules, dataFolder) => {
  const given = asText(input.file_path);
  const range = rangeOf(input);
  const asked = { whole: range === null, linesFromTop: linesFromTop(range) };
  const hasRule = rules.maxReadLines !== null || rules.neverReadWhole.length > 0;
  if (!hasRule || !given || !(asked.whole || asked.linesFromTop > 0)) return null;

  const path = resolve(cwd, given);
  const size = measureTextFile(path);
  // Nobody can tell whether a range takes in all of a file that was only partly counted.
  if (!size || (size.isPartial && !asked.whole)) return null;
  const broken = readJudge(rules)({ ...asked, path, fileLines: size.lines });
  // Each agent has its own context, so each is told once.
  if (!broken || !(rules.strict || isFirstTime(dataFolder, ["read", session, agent, path]))) return null;

  const rule =
    broken === "max_read_lines" ? `the limit for a whole read is ${rules.maxReadLines}` : "is never to be read whole";
  // The size comes first: the archive takes the first count of lines in a refusal for the file's.
  const reason = `tokentab: this file has ${describe(size)}, and ${rule}: ${path}`;
  const wayOut = rules.strict ? [] : ["If you do need all of it, ask for the same read again and it will pass."];
  return refuse([reason, adviceFor(size, rules), ...wayOut].join("\n"));
};

function describe({ bytes, lines, isPartial }: FileSize): string {
  return `${isPartial ? "at least " : ""}${lines} ${lines === 1 ? "line" : "lines"} (${withCommas(bytes)} bytes)`;
}

function adviceFor({ bytes, lines, isPartial }: FileSize, { maxReadLines }: Rules): string {
  if (!isPartial && bytes / lines > LONG_LINE_BYTES) {
    return "Its lines are very long. Search it with grep -o, or take a part with head -c, rather than with offset and limit.";
  }
  const limit = Math.min(SUGGESTED_LINES, maxReadLines ?? SUGGESTED_LINES);
  return `Read a part with offset and limit (such as offset 1, limit ${limit}), or search it first with Grep or grep -n.`;
}
