import { isBounded, readBrief } from "@/lib/analysis/briefs/read-brief";
import { suggestBudgets } from "@/lib/analysis/briefs/suggest-budgets";
import { asText } from "@/lib/clients/json";
import { readMedianDuration } from "../durations";
import { type Check, tellAgent } from "../protocol";

/** The launch goes through unchanged: the reading is a heuristic, and the brief is its author's. */
export const checkBrief: Check = ({ input }, _, dataFolder) => {
  const brief = asText(input.prompt);
  if (!brief) return null;
  const reading = readBrief(brief);
  if (isBounded(reading)) return null;

  const type = asText(input.subagent_type) ?? "general-purpose";
  const missing = [reading.stop ? [] : "no stop condition", reading.output ? [] : "no output budget"].flat();
  return tellAgent(
    [
      `tokentab: this brief had ${missing.join(" and ")}. The agent was launched as it is; do not launch it again.`,
      `Bound your next briefs. Suggested for ${type}:`,
      ...suggestBudgets(readMedianDuration(dataFolder, type)),
    ].join("\n"),
  );
};
