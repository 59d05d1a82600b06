import { IMAGE_CHARS, newBlock, newInfo, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { ParsedFact, Parser, Reading } from "../client";
import { asList, asObject, asText, isObject, type JsonObject, readEpoch } from "../json";
import { readDocument } from "./documents";
import { type Message, readReply } from "./reply";
import { describe, readSession, type Session, titleIn } from "./session";
import { feedsOf } from "./tables";

export const parser: Parser<null> = { start: () => null, parse: (_, record) => parse(record), feedsOf, readDocument };

/**
 * A record is a session, and perhaps one of its messages with its parts. A message comes again each time that it changes.
 * A fork gives its copies new ids and keeps their times, so no fact's id uses a row's.
 */
function parse(record: JsonObject): Reading {
  const fields = asObject(record.session);
  const session = readSession(fields);
  const { thread } = session;
  if (!isObject(record.message)) return { thread, facts: [...titleIn(fields, session), describe(session)] };

  const info = record.message;
  if (info.role !== "user" && info.role !== "assistant") return { unknownType: asText(info.role) ?? "untyped" };
  const at = readEpoch(asObject(info.time).created);
  session.directory ??= asText(asObject(info.path).cwd) ?? null;
  const message: Message = { info, parts: asList(record.parts).map(asObject), at, copied: at < session.createdAt };
  const facts = info.role === "user" ? readPrompt(message, session) : readReply(message, session);
  if (facts.length === 0) return { thread, facts };
  const agentTypeHint = thread.agent !== null && info.summary !== true && asText(info.agent ?? info.mode);
  return { thread, facts: [...facts, describe(session), ...(agentTypeHint ? [newInfo(0, { agentTypeHint })] : [])] };
}

function readPrompt({ parts, at, copied }: Message, { thread, isScripted }: Session): ParsedFact[] {
  const textOf = (isSynthetic: boolean): string =>
    parts
      .filter(({ type, synthetic, ignored }) => type === "text" && !ignored && Boolean(synthetic) === isSynthetic)
      .flatMap(({ text }) => asText(text) ?? [])
      .join("\n");
  const [typed, added] = [textOf(false), textOf(true)];
  // Parts are written one by one, and a message can be read in between.
  const opening = parts.find(({ type, synthetic }) => type === "text" && !synthetic)?.text;
  const key = `opencode:${thread.agent}:${at}`;
  const facts: ParsedFact[] = [];
  if (typed) {
    const origin = thread.agent !== null ? "brief" : isScripted ? "scripted" : "human";
    const pictures = parts.filter(({ type, mime }) => type === "file" && asText(mime)?.startsWith("image/")).length;
    facts.push(
      newRequest(factId(`${key}:${opening}`), at, origin, typed, { copied }),
      newBlock(factId(`${key}:typed`), at, "request", typed, { chars: typed.length + pictures * IMAGE_CHARS }),
    );
  }
  if (added) facts.push(newBlock(factId(`${key}:added`), at, "injected", added, { name: "notice" }));
  return facts;
}
