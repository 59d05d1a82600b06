import { tokensOverCeiling } from "@/lib/rules/context";
import { withCommas } from "@/lib/text";
import type { Check } from "../answer-event";
import { latestContextSize } from "../context-size";
import { tellUser } from "../protocol";
import { forgetFirstTime, isFirstTime } from "../state";

/** Once for each crossing: a context that was compacted and grows again is news again. */
export const checkContext: Check = (event, rules, dataFolder) => {
  if (rules.contextCeiling === null) return null;
  const size = latestContextSize(event);
  if (size === null) return null;
  const crossing = ["context", event.session, event.agent];
  if (tokensOverCeiling(size, rules) === 0) {
    forgetFirstTime(dataFolder, crossing);
    return null;
  }
  if (!isFirstTime(dataFolder, crossing)) return null;

  const fact = `context holds ${withCommas(size)} tokens, above your ceiling of ${withCommas(rules.contextCeiling)}`;
  return tellUser(
    event.agent === null
      ? `tokentab: this session's ${fact}. Every call sends all of it again: consider /compact, or /clear for a new task.`
      : `tokentab: a sub-agent's ${fact}${event.agentType ? ` (${event.agentType})` : ""}. Every call sends all of it again.`,
  );
};
