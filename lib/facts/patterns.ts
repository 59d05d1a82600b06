import { factId } from "./ids";

const either = (...patterns: string[]): string => `(?:${patterns.join("|")})`;
const words = (list: string): string => either(...list.split(" "));

const MONTH = words(
  "jan(?:uary|v(?:ier)?)? feb(?:ruary)? f[eé]v(?:r(?:ier)?)? mar(?:ch|s)? apr(?:il)? avr(?:il)? ma[iy] june? juin " +
    "july? juil(?:let)? aug(?:ust)? ao[uû]t sep(?:t(?:ember|embre)?)? oct(?:ober|obre)? nov(?:ember|embre)? d[eé]c(?:ember|embre)?",
);
const WEEKDAY = words("(?:mon|tues|wednes|thurs|fri|satur|sun)day (?:lun|mar|mercre|jeu|vendre|same)di dimanche");
const SHORT_WEEKDAY = words("mon tues? wed thu(?:rs)? fri sat sun lun mar mer jeu ven sam dim");
/** These follow a time, and change with the hour or the season. */
const AFTER_TIME = words("[ap]m utc gmt [ecmp][sd]t [wce]es?t bst ae[sd]t nz[sd]t");
const BETWEEN = "[\\s,.:/_+-]";

const VARYING_WORD = either(
  // A number, or an id or a date that is written as one word.
  "[\\p{L}]{0,64}\\p{N}[\\p{L}\\p{N}]*",
  // A hash can happen to have no digit, and a long id is masked like a secret.
  "[a-f]{7,}",
  "\\[masked\\]",
  MONTH,
  WEEKDAY,
  `${SHORT_WEEKDAY}(?=${BETWEEN}{1,3}(?:\\d|${MONTH}))`,
  `(?<=\\d(?: [ap]m)? )${AFTER_TIME}`,
);
/** A part of a UUID can happen to have no digit. */
const UUID = "[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}";
const WHOLE_WORD = `(?<![\\p{L}\\p{N}])${either(UUID, VARYING_WORD)}(?![\\p{L}\\p{N}])`;
/** Scripts that put no space between words. */
const UNSPACED_NUMBER =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])(?=\d)|(?<=\d)(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/gu;
const VARYING = new RegExp(`${WHOLE_WORD}(?:${BETWEEN}{1,3}${WHOLE_WORD})*`, "giu");

/** Well within what the archive keeps of a request, so that a longer date does not move the end. */
const COMPARED_CHARS = 3_000;

/** A text with `…` for each date, number and id: what a script that fills in a template leaves the same. */
export function templateOf(text: string): string {
  return text.normalize().replace(UNSPACED_NUMBER, " ").replace(/\s+/g, " ").trim().replace(VARYING, "…");
}

/** The same for texts with one template. Archives hold these: never change what it gives. */
export function patternOf(text: string): number {
  return factId(templateOf(text).slice(0, COMPARED_CHARS).toLowerCase());
}
