import { Random } from "@/lib/util/random";

const NOUNS = "order invoice customer basket report survey lesson ticket price session account booking".split(" ");
const VERBS = "load check update format merge export validate count".split(" ");
const FINDINGS = ["looks right", "needs a second look", "is out of date", "has no test yet", "matches the notes"];

const LINE_MAKERS = {
  code: (random: Random): string => {
    const [noun, other, verb] = [random.pick(NOUNS), random.pick(NOUNS), random.pick(VERBS)];
    return random.pick([
      `export function ${verb}_${noun}(${other}, options) {`,
      `  const ${noun} = await ${other}s.${verb}({ limit: ${random.between(2, 500)} });`,
      `  if (!${noun}) throw new Error("no ${other}");`,
      `  return ${noun}.${other}s.map(${verb});`,
      "}",
    ]);
  },
  prose: (random: Random): string =>
    `The ${random.pick(NOUNS)} ${random.pick(VERBS)} step ${random.pick(FINDINGS)} (${random.pick(NOUNS)} ${random.between(2, 99)}).`,
  log: (random: Random): string =>
    `${random.between(10, 23)}:${random.between(10, 59)} ${random.pick(VERBS)} ${random.pick(NOUNS)} ${random.between(100, 999)} ok`,
};

export type Texture = keyof typeof LINE_MAKERS;

const STOCK_LINES = 6_000;
const WORDS_PER_LINE = 9;
const stocks: Partial<Record<Texture, string[]>> = {};

/** Made-up lines. The same arguments give the same lines, as two reads of an unchanged file would. */
export function fillerLines(texture: Texture, start: number, count: number): string[] {
  if (!stocks[texture]) {
    const random = new Random(1);
    stocks[texture] = Array.from({ length: STOCK_LINES }, () => LINE_MAKERS[texture](random));
  }
  const first = start % (STOCK_LINES / 2);
  return stocks[texture].slice(first, first + count);
}

/** Where the lines of a named thing start. */
export function startOf(name: string): number {
  let start = 0;
  for (let index = 0; index < name.length; index++) start = (start * 31 + name.charCodeAt(index)) % STOCK_LINES;
  return start;
}

export function textOf(name: string, lines: number, separator = "\n"): string {
  return fillerLines("prose", startOf(name), lines).join(separator);
}

export function anyText(random: Random, texture: Texture, lines: number): string {
  return fillerLines(texture, random.between(0, STOCK_LINES), lines).join("\n");
}

export function anyWords(random: Random, words: number): string {
  return anyText(random, "prose", Math.ceil(words / WORDS_PER_LINE));
}
