import { countLines } from "@/lib/facts/create";
import type { ChangedLines, Effect } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";
import { asAmount, asObject, asText, type JsonObject } from "./json";

const FILE_HEADER = /^--- .*\n\+\+\+ .*$/gm;

export function linesInDiff(diff: string): ChangedLines {
  const body = diff.replace(FILE_HEADER, "");
  return [body.match(/^\+/gm)?.length ?? 0, body.match(/^-/gm)?.length ?? 0];
}

export function sumLines(parts: readonly ChangedLines[]): ChangedLines {
  return [sumBy(parts, ([added]) => added), sumBy(parts, ([, removed]) => removed)];
}

/** From a client's own two counts, where it gives them. */
export function statedEffect(added: unknown, removed: unknown): Effect | undefined {
  return asAmount(added) === undefined ? undefined : { lines: [asAmount(added) ?? 0, asAmount(removed) ?? 0] };
}

/** From the arguments of a tool that writes, under any client's names. It serves where the result gives no counts. */
export function askedEffect(args: JsonObject): Effect {
  const patch = asText(args.input ?? args.patchText);
  if (patch) return { lines: linesInDiff(patch) };
  const edits = Array.isArray(args.edits) ? args.edits.map(asObject) : [args];
  return { lines: sumLines(edits.map(linesReplaced)) };
}

function linesReplaced(edit: JsonObject): ChangedLines {
  const whole = asText(edit.content ?? edit.file_text ?? edit.new_source);
  if (whole) return [countLines(whole), 0];
  const before = linesOf(edit.old_string ?? edit.oldString ?? edit.old_str ?? edit.oldText);
  const after = linesOf(edit.new_string ?? edit.newString ?? edit.new_str ?? edit.newText);
  // An edit quotes unchanged lines, to say where it goes.
  const most = Math.min(before.length, after.length);
  let [first, last] = [0, 0];
  while (first < most && before[first] === after[first]) first++;
  while (first + last < most && before.at(-1 - last) === after.at(-1 - last)) last++;
  return [after.length - first - last, before.length - first - last];
}

function linesOf(text: unknown): string[] {
  return asText(text)?.replace(/\n$/, "").split("\n") ?? [];
}
