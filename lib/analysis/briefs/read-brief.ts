import { cue } from "./phrases";
import { findQuantities, type OutputUnit, type Quantity } from "./quantities";
import { findStopCondition } from "./stop-condition";

/** What a brief says to bound its agent, each with the words that say it. This is a heuristic: see docs/agents.md. */
export interface BriefReading {
  stop: { matched: string } | null;
  /** `passages` are sentences, paragraphs or bullets. */
  output: { matched: string; amount: number; unit: OutputUnit } | null;
  time: { matched: string; ms: number } | null;
}

const MS_PER = { seconds: 1_000, minutes: 60_000, hours: 3_600_000 };

const REPORT = cue(
  "report|reply|respond|response|answer|summary|summari[sz]e|return|output|findings|verdict|recap|conclusion|final message",
  "rapport|r[ée]pond(?:s|ez|re)|r[ée]ponse|r[ée]sum(?:[ée]|ez|er)|synth[èe]se|compte[- ]rendu|rends|renvoies?|retourne|retour|restitue|sortie",
);
const OTHER_TEXT = cue(
  "files?|functions?|methods?|class(?:es)?|components?|modules?|diffs?|commits?|titles?|subject|descriptions?|comments?|snippets?|quotes?|chunks?|read|context",
  "fichiers?|fonctions?|méthodes?|composants?|titres?|commentaires?|extraits?|lis|lire|contexte",
);
const PER_ITEM = cue("each|every|per|chaque|chacune?|par");
const PER_ITEM_AFTER =
  /^\W{0,3}(?:each|per|for each|apiece|chacune?|par|pour chaque|of (?:code|context)|de (?:code|contexte))\b/i;
const NO_CEILING =
  /(?:at least|(?:more|longer) than|over|above|exceeds?|min(?:imum)?(?: of)?|first|last|top|au moins|plus de|>=?|≥)[\s:*~]{0,3}$/i;
const TIME_ALLOWED = cue(
  "spend|time[- ]?box(?:ed)?|time (?:budget|limit)|deadline|you have|work for|give yourself|(?:stop|give up|report back) after|tu as|vous avez|tu disposes de|temps|consacre|travaille|toi après",
);
const OTHER_TIME = cue(
  "time[- ]?outs?|every|ago|takes|took|cached?|ttl|sleep|wait|expir\\w+|latency|loads?|runs? in|toutes les|il y a|prend|attends",
);

/** Linear in the text's length, and free of dependencies, since a hook waits for it. */
export function readBrief(text: string): BriefReading {
  const stop = findStopCondition(text);
  const reading: BriefReading = { stop: stop === null ? null : { matched: stop }, output: null, time: null };
  // The last budget wins: a brief usually ends with what it wants back.
  for (const quantity of findQuantities(text)) {
    const { amount, unit, matched } = quantity;
    if (amount === 0 || NO_CEILING.test(quantity.before)) continue;
    if (unit === "seconds" || unit === "minutes" || unit === "hours") {
      if (isTimeBudget(quantity)) reading.time = { matched, ms: amount * MS_PER[unit] };
    } else if (isOutputBudget(quantity) && (unit !== "passages" || !reading.output)) {
      reading.output = { matched, amount, unit };
    }
  }
  return reading;
}

/** A time budget is welcome but not required: an agent has no clock. */
export function isBounded({ stop, output }: BriefReading): boolean {
  return stop !== null && output !== null;
}

function isOutputBudget({ unit, capped, before, after }: Quantity): boolean {
  if (PER_ITEM_AFTER.test(after)) return false;
  // Only what follows the last mention of the report can make the number about something else.
  const [lead = "", ...mentions] = before.split(REPORT);
  const nearest = mentions.at(-1) ?? lead;
  if (PER_ITEM.test(nearest)) return false;
  const namesReport = mentions.length > 0 || REPORT.test(after.slice(0, 20));
  const namesOtherText = OTHER_TEXT.test(nearest.slice(-40));
  if (unit === "words" || unit === "tokens") return namesReport || (capped && !namesOtherText);
  if (mentions.length > 0 && /\b(?:in|en) $/i.test(nearest)) return true;
  if (namesOtherText) return false;
  return namesReport ? capped || (mentions.length > 0 && nearest.length < 30) : capped && standsAlone(before);
}

function isTimeBudget({ unit, capped, matched, before, after }: Quantity): boolean {
  if (OTHER_TIME.test(before) || OTHER_TIME.test(after.slice(0, 12))) return false;
  return TIME_ALLOWED.test(before.slice(-30) + matched) || (capped && unit !== "seconds");
}

/** As in "Max 40 lines.", "A table, under 40 lines." or "Keep it under 40 lines." */
function standsAlone(before: string): boolean {
  return /(?:^|[,(—])[\s*-]*(?:(?:keep it|be|stay|sois|reste)(?: \w+)?\W*)?$/i.test(before);
}
