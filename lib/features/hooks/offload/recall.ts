import { UserError } from "@/lib/util/errors";
import { endingLine, PAGE_BYTES, pagesOf } from "./pages";
import type { Output } from "./store";

/** Characters shown on each side of a match, for the sake of very long lines. */
const AROUND_MATCH = 150;

/** Says at both ends what is left, since `head` or `tail` may hide one of them. */
export function recallPage({ id, bytes }: Output, asked: string): string {
  const pages = pagesOf(bytes);
  const number = /^\d+$/.test(asked) ? Number(asked) : 0;
  const page = pages[number - 1];
  if (!page) throw new UserError(`--page: "${asked}" is not a number from 1 to ${pages.length}.`);

  const left = pages.length - number;
  const place = `${id}: page ${number} of ${pages.length}, ${left} ${left === 1 ? "page remains" : "pages remain"}.`;
  const next = left > 0 ? ` This is not the whole output. Next: the same command with --page ${number + 1}` : "";
  return `[${place}]\n${endingLine(String(page))}[${place}${next}]\n`;
}

/** Never longer than a page. The text is taken literally, so that no pattern can fail or run away. */
export function recallMatches({ id, bytes }: Output, text: string): string {
  if (text === "") throw new UserError("--search: give some text to look for.");
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
  const pageAt = pageFinder(bytes);
  let [shown, matches, omitted, offset] = ["", 0, 0, 0];

  for (const [index, line] of String(bytes).split("\n").entries()) {
    let shownUntil = 0;
    for (const { index: at } of line.matchAll(pattern)) {
      if (at < shownUntil) continue;
      shownUntil = at + text.length + AROUND_MATCH;
      matches++;
      if (shown.length > PAGE_BYTES) omitted++;
      else shown += `line ${index + 1}, page ${pageAt(offset + at)}: ${excerpt(line, at - AROUND_MATCH, shownUntil)}\n`;
    }
    offset += line.length + 1;
  }
  const rest = omitted > 0 ? ` ${omitted} more remain: search for something narrower.` : "";
  return `${shown}[${id}: ${matches - omitted} of ${matches} matches shown, from all its pages.${rest}]\n`;
}

/** From an offset in the decoded text to its page's number. */
function pageFinder(bytes: Buffer): (offset: number) => number {
  const ends: number[] = [];
  for (const page of pagesOf(bytes)) ends.push((ends.at(-1) ?? 0) + String(page).length);
  return (offset) => ends.findIndex((end) => offset < end) + 1;
}

function excerpt(line: string, from: number, to: number): string {
  const part = line.slice(Math.max(0, from), to).replace(/\p{Surrogate}/gu, "");
  return `${from > 0 ? "…" : ""}${part}${to < line.length ? "…" : ""}`;
}
