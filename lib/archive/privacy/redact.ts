import { patternOf } from "@/lib/facts/patterns";
import type { CommandSummary } from "@/lib/facts/shell/types";
import type { Fact, Info, Launch } from "@/lib/facts/types";
import { maskAndCut, maskSecrets } from "./mask";

const MAX_REQUEST_CHARS = 4_000;
export const MAX_BRIEF_CHARS = 16_000;
const MAX_LABEL_CHARS = 300;

/** Leaves in a fact only the text that the archive may keep. */
export function redact(fact: Fact, keepsRequestText: boolean): void {
  switch (fact.type) {
    case "block":
      if (fact.target && fact.action !== "read" && fact.action !== "write") {
        const masked = maskAndCut(fact.action === "shell" ? withoutHeredoc(fact.target) : fact.target, MAX_LABEL_CHARS);
        // A command that is unchanged holds no secret, and neither does its summary.
        if (fact.command && masked !== fact.target) maskCommand(fact.command);
        fact.target = masked;
      }
      return;
    case "request": {
      const limit = fact.origin === "brief" ? MAX_BRIEF_CHARS : MAX_REQUEST_CHARS;
      const canOpenJob = fact.origin === "scripted" || fact.origin === "local" || fact.unattended;
      // Masked first, so that no secret can be guessed from it.
      if (canOpenJob && fact.text && !keepsRequestText) fact.pattern = patternOf(maskAndCut(fact.text, limit));
      fact.text = keepsRequestText ? maskAndCut(fact.text, limit) : "";
      return;
    }
    case "info":
      fact.title = label(fact.title, keepsRequestText);
      fact.generatedTitle = label(fact.generatedTitle, keepsRequestText);
      redactDescription(fact, keepsRequestText);
      fact.phase &&= maskAndCut(fact.phase, MAX_LABEL_CHARS);
      return;
    case "event":
      fact.detail &&= maskAndCut(fact.detail, MAX_LABEL_CHARS);
      return;
    case "launch":
      redactDescription(fact, keepsRequestText);
      return;
    case "pull_request":
      fact.url = maskAndCut(fact.url, MAX_LABEL_CHARS);
      return;
    case "hook_block":
      fact.hook &&= maskAndCut(fact.hook, MAX_LABEL_CHARS);
  }
}

function label(text: string | undefined, keepsRequestText: boolean): string | undefined {
  return text && keepsRequestText ? maskAndCut(text, MAX_LABEL_CHARS) : undefined;
}

function redactDescription(agent: Info | Launch, keepsRequestText: boolean): void {
  if (agent.description && !keepsRequestText) {
    agent.descriptionPattern = patternOf(maskAndCut(agent.description, MAX_LABEL_CHARS));
  }
  agent.description = label(agent.description, keepsRequestText);
}

function maskCommand(command: CommandSummary): void {
  command.name &&= maskSecrets(command.name);
  command.folders = command.folders.map(maskSecrets);
  for (const read of command.reads) read.path = maskSecrets(read.path);
}

/** A here-document is a file's content, which is never stored. */
function withoutHeredoc(command: string): string {
  const marker = command.indexOf("<<");
  const body = marker < 0 ? -1 : command.indexOf("\n", marker);
  return body < 0 ? command : command.slice(0, body);
}
