import { anyOf, quote, sentenceAfter, sentenceBefore } from "./phrases";

export type OutputUnit = "tokens" | "words" | "lines" | "characters" | "passages";
export type QuantityUnit = OutputUnit | "seconds" | "minutes" | "hours";

/** A number with its unit, such as "at most 1,000 to 2,000 tokens". */
export interface Quantity {
  /** The top of a range. */
  amount: number;
  unit: QuantityUnit;
  /** Words such as "under" or "or less" make it a ceiling, as does a range of words or tokens. */
  capped: boolean;
  matched: string;
  /** The rest of its sentence. */
  before: string;
  after: string;
}

const UNITS = Object.entries<string>({
  tokens: "tokens?|jetons",
  words: "words?|mots?",
  lines: "lines?|lignes?",
  characters: "char(?:acter)?s|caract[èe]res|signes",
  passages: "sentences?|paragraphe?s?|bullets?(?: points?)?|phrases?|puces",
  seconds: "sec(?:onde?)?s?",
  minutes: "min(?:ute)?s?|mn",
  hours: "h(?:ou)?rs?|heures?|h",
} satisfies Record<QuantityUnit, string>) as [QuantityUnit, string][];

const NUMBER_WORDS = new Map(
  [
    "one une un",
    "two deux",
    "three trois",
    "four quatre",
    "five cinq",
    "six",
    "seven sept",
    "eight huit",
    "nine neuf",
    "ten dix",
  ]
    .flatMap((names, index) => names.split(" ").map((name): [string, number] => [name, index + 1]))
    .concat([
      ["single", 1],
      ["an", 1],
      ["fifteen", 15],
      ["quinze", 15],
      ["twenty", 20],
      ["vingt", 20],
      ["thirty", 30],
      ["trente", 30],
    ]),
);

const NUMBER = `(?:\\d{1,3}(?:[, .\u00a0\u202f]\\d{3}){1,2}|\\d{1,7}(?:[.,]\\d{1,2})?)(?: ?k)?|${[...NUMBER_WORDS.keys()].join("|")}`;
const CEILING = anyOf(
  "under|below|within|at most|up to|(?:no|not) (?:more|longer) than|(?:less|fewer|shorter) than|max(?:imum)?\\.?(?: of)?",
  "(?:not|never|n['’]t) (?:to )?exceed|(?:limit(?:ed)?|cap(?:ped)?|budget)(?: \\w+){0,2}? (?:to|at|of)|limit|cap|budget",
  "moins d[e'’]|au plus|(?:au )?maxi(?:mum)?(?: de)?|pas plus de|sous|jusqu['’][àa]|(?:sans dépasser|dépasse[rz]? pas|pas dépasser)|limite(?:[- ]toi| de)?(?: [àa])?",
);
const ROUGHLY = "(?:about|around|roughly|approximately|environ|~|≈)";

// Units are rarer than digits and cheaper to look for than number words, so the search starts from them.
const UNIT = new RegExp(`[\\d\\s-](?:${UNITS.map(([, names]) => `(${names})`).join("|")})(?![\\wÀ-ÿ])`, "gi");
const AMOUNT = new RegExp(
  `(?:(${CEILING}|<=?(?=\\s?\\d)|≤)[\\s:*]{0,4})?(?:${ROUGHLY}\\s?)?(?<![\\wÀ-ÿ.,])(?:(${NUMBER})\\s?(?:[-–—]|to|and|or|[àa]|et|ou)\\s?)?(${NUMBER})(?:[\\s-](?:short |concise |output )?)?$`,
  "i",
);
const ENDS_IN_NUMBER = new RegExp(
  `(?:\\d ?k?|\\b(?:${[...NUMBER_WORDS.keys()].join("|")}))(?:[\\s-](?:short |concise |output )?)?$`,
  "i",
);
const CEILING_AFTER =
  /^[ *,(]{0,3}(?:or (?:less|fewer|under)|at most|tops|(?:au |grand )?max(?:imum|i)?|(?:tout )?au plus|ou moins|limit|cap|budget)\b/i;
const LONGEST_NUMBER = 20;
const LONGEST_AMOUNT = 60;

export function* findQuantities(text: string): Generator<Quantity> {
  for (const match of text.matchAll(UNIT)) {
    const [start, end] = [match.index + 1, match.index + match[0].length];
    if (!ENDS_IN_NUMBER.test(text.slice(Math.max(0, start - LONGEST_NUMBER), start))) continue;
    const amount = AMOUNT.exec(text.slice(Math.max(0, start - LONGEST_AMOUNT), start));
    const unit = UNITS.find((_, index) => match[index + 1])?.[0];
    if (!amount?.[3] || !unit) continue;
    const [from, after] = [start - amount[0].length, sentenceAfter(text, end)];
    const ceilingAfter = CEILING_AFTER.exec(after)?.[0] ?? "";
    yield {
      amount: parseNumber(amount[3].toLowerCase()),
      unit,
      capped: Boolean(amount[1] || ceilingAfter || (amount[2] && (unit === "tokens" || unit === "words"))),
      matched: quote(text.slice(from, end) + ceilingAfter),
      before: sentenceBefore(text, from),
      after: after.slice(ceilingAfter.length),
    };
  }
}

/** A mark before three digits groups thousands, in either language. Any other is a decimal point. */
function parseNumber(written: string): number {
  const digits = written.replace(/[,.\s](?=\d{3})/g, "").replace(",", ".");
  return NUMBER_WORDS.get(written) ?? Number.parseFloat(digits) * (written.endsWith("k") ? 1000 : 1);
}
