/** How far from a match its sentence is read. Being fixed, it keeps the reading linear in the brief's length. */
const REACH = 120;
const SENTENCE_END = /[.!?;](?=\s|$)|\n/;
const LAST_SENTENCE_END = /^.*(?:[.!?;]\s|[^:*\n]\n)/s;

/** Any of the phrases, as whole words. Each starts with a plain letter; `\b` would not do after an accented one. */
export function anyOf(...phrases: string[]): string {
  return `\\b(?:${phrases.join("|")})(?![\\wÀ-ÿ])`;
}

export function cue(...phrases: string[]): RegExp {
  return new RegExp(anyOf(...phrases), "i");
}

/** What leads up to `index` in its sentence. A line that ends in a colon introduces the next. */
export function sentenceBefore(text: string, index: number): string {
  return text.slice(Math.max(0, index - REACH), index).replace(LAST_SENTENCE_END, "");
}

export function sentenceAfter(text: string, index: number): string {
  return text.slice(index, index + REACH).split(SENTENCE_END, 1)[0] ?? "";
}

const MAX_QUOTE_CHARS = 80;

/** Matched words as they are shown: on one line, without emphasis marks, and cut at a word. */
export function quote(words: string): string {
  const plain = words.replace(/[*`]/g, "").replace(/\s+/g, " ").trim();
  return plain.length <= MAX_QUOTE_CHARS ? plain : `${plain.slice(0, MAX_QUOTE_CHARS).replace(/ \S*$/, "")}…`;
}
