import type { RequestOrigin } from "@/lib/facts/types";
import { asObject, asText, type JsonObject } from "../json";
import { tagged } from "./content";

const LEADING_CONTEXT = /^\s*<(system-reminder|ide_\w+|browser_instruction)>[\s\S]*?<\/\1>/;
/** The client's own lines, which start no turn. */
const LOCAL =
  /^(?:<local-command-|Caveat: (?:The messages|.{0,200}local commands)|<bash-std|\[Request interrupted by user)/;
/** Machine-written lines that start one. Typed text can begin with `<` too, so each tag is named. */
const MACHINE =
  /^(?:<task-notification>|<teammate-message|<agent-message|<channel source=|<tick>|Another Claude session sent a message|Stop hook feedback:|This session is being continued|Base directory for this skill)/;
/** The desktop application opens a session with it, on a schedule. */
const SCHEDULED_TASK = "<scheduled-task ";
/** Editors and applications drive the client through the SDK, although a person types. */
const INTERACTIVE_HOST = /^(?:claude-(?:vscode|jetbrains|desktop)|local-agent|remote(?:_desktop|_mobile)?$)/;
const TYPED_SOURCES = new Set(["typed", "queued", "suggestion_accepted"]);

/** What was typed, without what the client or an editor put before it. */
export function typedText(text: string): string {
  let rest = text;
  for (let match = LEADING_CONTEXT.exec(rest); match; match = LEADING_CONTEXT.exec(rest)) {
    rest = rest.slice(match[0].length);
  }
  return rest.trim();
}

/** Who started a turn with this line, or null if nobody did. `provenance` is the line, or its queued command. */
export function originOf(
  text: string,
  hasMedia: boolean,
  provenance: JsonObject,
  entrypoint: unknown,
): RequestOrigin | null {
  if (LOCAL.test(text)) return null;
  if (text.startsWith("<bash-input>")) return "wake";
  if (text.startsWith(SCHEDULED_TASK)) return "scripted";
  const stated = statedOrigin(provenance);
  if (stated && !(stated === "scripted" && INTERACTIVE_HOST.test(asText(entrypoint) ?? ""))) return stated;
  if (MACHINE.test(text)) return "wake";
  if (text === "" && !hasMedia) return null;
  return asText(entrypoint)?.startsWith("sdk-") ? "scripted" : "human";
}

export function statedOrigin({ origin, turnOrigin, promptSource, commandMode }: JsonObject): RequestOrigin | null {
  const kinds = [asText(asObject(origin).kind), asText(turnOrigin)];
  if (kinds.includes("human")) return "human";
  const isMachine = kinds.some((kind) => kind !== undefined && kind !== "sdk" && kind !== "unclassified");
  if (isMachine || (commandMode !== undefined && commandMode !== "prompt")) return "wake";
  const source = asText(promptSource);
  if (source && TYPED_SOURCES.has(source)) return "human";
  if (source === "sdk" || kinds.includes("sdk")) return "scripted";
  return source || kinds.includes("unclassified") ? "wake" : null;
}

/** A timer or a schedule sent it. */
export function isScheduled({ origin, turnOrigin }: JsonObject): boolean {
  return turnOrigin === "scheduled" || asObject(origin).subkind === "scheduled-trigger";
}

export function slashCommand(text: string): { name: string; typed: string } | null {
  if (!text.startsWith("<command-name>") && !text.startsWith("<command-message>")) return null;
  const name = (tagged(text, "command-name") ?? tagged(text, "command-message") ?? "").replace(/^\//, "");
  return { name, typed: `/${name} ${tagged(text, "command-args") ?? ""}`.trim() };
}

const BRIEF_FRAMES = [
  /^<fork-boilerplate>[\s\S]*?<\/fork-boilerplate>\s*(?:Your directive:)?/,
  /^\[Workflow harness[^\n]*\n/,
  /^<teammate-message[^>]*>|<\/teammate-message>$/g,
];

/** A sub-agent's brief without the client's framing, or null for a line that is none. */
export function briefText(text: string): string | null {
  if (LOCAL.test(text) || text.startsWith("<task-notification>") || text === "") return null;
  return BRIEF_FRAMES.reduce((brief, frame) => brief.replace(frame, ""), text).trim();
}
