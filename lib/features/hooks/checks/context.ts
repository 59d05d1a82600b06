import { tokensOverCeiling } from "@/lib/analysis/rules/context";
import { printable, withCommas } from "@/lib/util/text";
import { latestContextSize } from "../context-size";
import { leaveNotice, takeNotices } from "../notices";
import { type Check, tellUser } from "../protocol";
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
  if (event.agent === null) {
    return tellUser(
      `tokentab: this session's ${fact}. Every call sends all of it again: consider /compact, or /clear for a new task.`,
    );
  }
  const type = event.agentType ? ` (${printable(event.agentType)})` : "";
  leaveNotice(dataFolder, event.session, `tokentab: a sub-agent's ${fact}${type}. Every call sends all of it again.`);
  return null;
};

export const passOnNotices: Check = ({ agent, session }, { contextCeiling }, dataFolder) => {
  const notices = agent === null && contextCeiling !== null && takeNotices(dataFolder, session);
  return notices ? tellUser(notices) : null;
};
