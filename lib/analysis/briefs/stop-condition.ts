import { anyOf, cue, quote, sentenceAfter, sentenceBefore } from "./phrases";

const WHEN = "when|once|as soon as|after|if|at the first|at \\d+|on the first|there|here";
const QUAND =
  "quand|lorsqu[e'’]\\w*|d[èe]s qu[e'’]\\w*|une fois|apr[èe]s|si|s['’]il|au premier|[àa] la premi[èe]re|l[àa]";
const AT_MOST = "at most|no more than|up to|max(?:imum)?(?: of)?|au plus|au maximum|pas plus de|budget(?: of|:)?";
const EFFORTS =
  "(?:tool[ -]calls|attempts|tries|retries|iterations|rounds|turns|searches|tentatives|essais|itérations|recherches|appels d['’]outils?)";

const STOP = new RegExp(
  anyOf(
    `(?:stop|halt|exit|give up|bail(?: out)?)(?: \\w+ing| work)?(?: immediately| only)? (?:${WHEN})`,
    "(?:end|finish) (?:when|once|as soon as|your turn)",
    "(?:report back|return) (?:instead of|early|a partial|what you have)",
    "as soon as you (?:have|find|can|know)",
    "stop(?: immediately)?,? and (?:report|return|say|tell|ask|explain|reply|escalate|summari[sz]e)",
    "stop(?<=(?:then|and|[,:—→]) \\*{0,2}stop)(?=[.!,;:*\\n]| —|$)",
    "stop(?:ping)? (?:conditions?|criteri(?:a|on)|rules?)",
    "(?:done|finished|complete)(?: only)? (?:when|once|means)",
    "definition of done",
    "(?:exit|completion|done|success|acceptance) criteri(?:a|on)(?=\\*{0,2}[:\\n])",
    "until [^.\\n]{0,50}?(?:pass(?:es)?|green|succeeds?|clean|compiles?)",
    `(?:${AT_MOST}) \\d{1,3} (?:\\w+ )?${EFFORTS}`,
    `\\d{1,3} ${EFFORTS} (?:max(?:imum)?|at most|au plus|au maximum)`,
    `(?:arr[êe]te[sz]?(?:[- ](?:toi|vous))?|arr[êe]ter|stoppe[zr]?|abandonne[zr]?|termine[zr]?|stop) (?:${QUAND})`,
    "arr[êe]te(?:[- ]toi|z[- ]vous)|tu t['’]arr[êe]tes|rend(?:s|ez) la main|termine ton tour",
    "(?:conditions?|crit[èe]res?) (?:d['’](?:arr[êe]t|acceptation)|de (?:fin|succès|réussite))",
    "(?:fini|terminée?) (?:quand|lorsqu[e'’]\\w*|d[èe]s qu[e'’]\\w*)",
    "jusqu['’][àa] ce qu[e'’][^.\\n]{0,50}?(?:passent?|verts?|réussissent|compile)",
  ),
  "gi",
);

const NEGATED = /(?:\bnot|n['’]t|\bnever|\bno|\bne (?:pas |jamais )?(?:[ts]['’]|vous )?|\bsans)[ *]{0,3}(?:just )?$/i;
/** "The server stops when…" describes something else. */
const DESCRIBED = new RegExp(`(?:${anyOf("should|will|would|can|may|must|to|se|il|elle")} |\\bs['’])$`, "i");
/** `Stop` is also the name of a hook, and is then listed with the others. */
const HOOK =
  "(?:Session(?:Start|End)|(?:Pre|Post)(?:ToolUse\\w*|Compact)|Subagent(?:Start|Stop)|UserPromptSubmit|Notification|PermissionRequest|StopFailure)";
const SEPARATOR = "[*`]*(?:,|,? (?:and|or|et|ou)) [*`]*";
const LISTED_BEFORE = new RegExp(`(?:${HOOK}${SEPARATOR}|\\b(?:[Hh]ooks?|[Ee]vents?)\\W{1,5})$`);
const LISTED_AFTER = new RegExp(`^${SEPARATOR}${HOOK}`);
const ADDRESSED = cue("you|tu|vous");

/** The words that tell an agent when its work ends, or null. */
export function findStopCondition(text: string): string | null {
  for (const match of text.matchAll(STOP)) {
    const before = sentenceBefore(text, match.index);
    if (NEGATED.test(before) || (DESCRIBED.test(before) && !ADDRESSED.test(before))) continue;
    const after = sentenceAfter(text, match.index + match[0].length);
    if (match[0] === "Stop" && (LISTED_BEFORE.test(before) || LISTED_AFTER.test(after))) continue;
    return quote(match[0] + after);
  }
  return null;
}
