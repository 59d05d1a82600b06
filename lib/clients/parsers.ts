import { parser as claudeCode } from "./claude-code/parser";
import type { Client, Parser } from "./client";
import { parser as codex } from "./codex/parser";
import { parser as copilot } from "./copilot/parser";
import { parser as gemini } from "./gemini/parser";
import type { CLIENT_LABELS } from "./labels";
import { parser as opencode } from "./opencode/parser";
import { parser as pi } from "./pi/parser";

type ClientName = keyof typeof CLIENT_LABELS;

const PARSERS: Record<ClientName, Parser> = { "claude-code": claudeCode, codex, copilot, gemini, opencode, pi };

/** Apart from the registry, so that a command which finds nothing new loads no parser. */
export function parserOf({ name }: Client): Parser {
  return PARSERS[name as ClientName];
}
