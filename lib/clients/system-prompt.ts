import { countLines, newOffer } from "@/lib/facts/create";
import type { Offer, OfferedItem } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";

/** As the Agent Skills standard lists them. */
const LISTED_SKILL = /<skill>\s*<name>([^<]+)<\/name>[\s\S]{0,10000}?<\/skill>/g;

function skillsListedIn(prompt: string): OfferedItem[] {
  return [...prompt.matchAll(LISTED_SKILL)].map(([entry, name = ""]) => ({ name, chars: entry.length }));
}

/** Splits a system prompt into its skills, its instruction files and the rest. `files` captures a file's path. */
export function offersInPrompt(prompt: string, at: number, files?: RegExp): Offer[] {
  const skills = skillsListedIn(prompt);
  const instructions = [...(files ? prompt.matchAll(files) : [])].map(([body, name = ""]) => ({
    name,
    chars: body.length,
    lines: countLines(body),
  }));
  const chars = prompt.length - sumBy([...skills, ...instructions], (item) => item.chars);
  return [
    newOffer(at, "system", [{ name: "system", chars }]),
    { ...newOffer(at, "skill", skills), complete: true as const },
    newOffer(at, "instructions", instructions),
  ].filter(({ items }) => items.length > 0);
}
