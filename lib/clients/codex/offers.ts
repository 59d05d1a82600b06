import { charsOf, countLines, newOffer } from "@/lib/facts/create";
import type { Offer } from "@/lib/facts/types";
import { asList, asObject, asText, type JsonObject } from "../json";

const INSTRUCTIONS = /^(?:# AGENTS\.md instructions(?: \S+ (.+))?|<user_instructions>)/;
const LISTED_SKILL = /^- (\S+): .*SKILL\.md\)$/gm;

export function sessionOffers(meta: JsonObject, at: number): Offer[] {
  const system = asText(meta.base_instructions) ?? asText(asObject(meta.base_instructions).text);
  return [...systemOffers(system, at), ...toolOffers(meta.dynamic_tools, at)];
}

export function systemOffers(prompt: string | undefined, at: number): Offer[] {
  return prompt ? [newOffer(at, "system", [{ name: "system", chars: prompt.length }])] : [];
}

export function toolOffers(definitions: unknown, at: number): Offer[] {
  const sent = asList(definitions).filter((tool) => asObject(tool).deferLoading !== true);
  return sent.length > 0 ? [newOffer(at, "tools", [{ name: "tools", chars: charsOf(sent) }])] : [];
}

/** What an injected text puts on offer: the project's instructions, a listing of skills, or both. */
export function offersIn(text: string, at: number): Offer[] {
  const offers: Offer[] = [];
  const instructions = INSTRUCTIONS.exec(text);
  if (instructions) {
    const name = instructions[1] ? `${instructions[1].trim()}/AGENTS.md` : "AGENTS.md";
    offers.push(newOffer(at, "instructions", [{ name, chars: text.length, lines: countLines(text) }]));
  }
  const skills = [...text.matchAll(LISTED_SKILL)].map(([entry, name = ""]) => ({ name, chars: entry.length }));
  if (skills.length > 0) offers.push(newOffer(at, "skill", skills));
  return offers;
}
