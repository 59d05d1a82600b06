import { countLines } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { mcpServerOf, serverId } from "@/lib/facts/mcp";
import type { Offer, OfferedItem, OfferKind } from "@/lib/facts/types";
import { groupBy, sumBy } from "@/lib/util/collections";
import { asList, asObject, asText, asTexts, type JsonObject } from "../json";

type Details = Pick<Offer, "removed" | "complete">;

/** An empty offer says something too: that there was a list, with nothing of that kind on it. */
function offer(key: string, at: number, kind: OfferKind, items: OfferedItem[], details: Details = {}): Offer[] {
  return [{ type: "offer", id: factId(`offer:${kind}:${key}`), at, kind, items, ...details }];
}

function removing(servers: string[]): Details {
  return servers.length > 0 ? { removed: [...new Set(servers)] } : {};
}

export function readOffers(type: string, attachment: JsonObject, key: string, at: number): Offer[] {
  switch (type) {
    case "skill_listing": {
      const skills = listedSkills(asText(attachment.content) ?? "", asTexts(attachment.names));
      return offer(key, at, "skill", skills, attachment.isInitial === true ? { complete: true } : {});
    }
    case "deferred_tools_delta": {
      const names = asTexts(attachment.addedNames).map((name) => ({ name, chars: name.length + 1 }));
      const removed = asTexts(attachment.removedNames).flatMap((name) => mcpServerOf(name) ?? []);
      return offer(key, at, "mcp", byServer(names, "names"), removing(removed));
    }
    case "deferred_tools_record": {
      const loaded = byServer(asList(attachment.entries).map(toolSchema), "loaded");
      return loaded.length > 0 ? offer(key, at, "mcp", loaded) : [];
    }
    case "mcp_instructions_delta": {
      const texts = asTexts(attachment.addedBlocks);
      const items = asTexts(attachment.addedNames).map(
        // Only here is a server named as the settings name it, so the name is kept as it is.
        (name, index): OfferedItem => ({ name, chars: texts[index]?.length ?? 0, part: "instructions" }),
      );
      return offer(key, at, "mcp", items, removing(asTexts(attachment.removedNames).map(serverId)));
    }
    case "agent_listing_delta":
      return offer(key, at, "agents", [{ name: "agents", chars: asTexts(attachment.addedLines).join("\n").length }]);
    case "instructions":
      return offer(key, at, "instructions", asList(attachment.files).flatMap(instructionFile));
    case "nested_memory":
      return offer(key, at, "instructions", instructionFile(attachment.content));
    default:
      return [];
  }
}

/** A description can run over several lines, and a name can hold a colon (`plugin:skill`), but none before a space. */
function listedSkills(listing: string, names: string[]): OfferedItem[] {
  const known = new Set(names);
  const skills: OfferedItem[] = [];
  for (const line of listing.split("\n")) {
    const name = line.startsWith("- ") ? line.slice(2).split(": ", 1)[0] : undefined;
    const isSkill = name && (known.size > 0 ? known.delete(name) : names.length === 0 && !name.includes(" "));
    if (isSkill) skills.push({ name, chars: 0 });
    const current = skills.at(-1);
    if (current) current.chars += line.length + 1;
  }
  return [...skills, ...[...known].map((name) => ({ name, chars: name.length + 3 }))];
}

function toolSchema(tool: unknown): OfferedItem {
  return { name: asText(asObject(tool).name) ?? "", chars: JSON.stringify(tool).length };
}

function byServer(tools: OfferedItem[], part: OfferedItem["part"]): OfferedItem[] {
  return [...groupBy(tools, (tool) => mcpServerOf(tool.name))].flatMap(([name, own]) =>
    name === null ? [] : [{ name, chars: sumBy(own, (tool) => tool.chars), part }],
  );
}

function instructionFile(file: unknown): OfferedItem[] {
  const { path, content } = asObject(file);
  if (typeof path !== "string" || typeof content !== "string") return [];
  return [{ name: path, chars: content.length, lines: countLines(content) }];
}

/** The system prompt and the tool schemas, from a request dump. A deferred tool's schema is listed but not sent. */
export function readRequestShape(record: JsonObject, at: number): Offer[] {
  const shape = asObject(record.shape);
  const key = asText(record.shapeHash) ?? String(at);
  const system = sumBy(asList(shape.system), (part) => asText(asObject(part).text)?.length ?? 0);
  const tools = asList(shape.tools)
    .filter((tool) => asObject(tool).defer_loading !== true)
    .map(toolSchema);
  const builtIn = sumBy(tools, (tool) => (mcpServerOf(tool.name) === null ? tool.chars : 0));
  return [
    ...offer(key, at, "system", [{ name: "system", chars: system }]),
    ...offer(key, at, "tools", [{ name: "tools", chars: builtIn }]),
    ...offer(key, at, "mcp", byServer(tools, "schemas")),
  ];
}
