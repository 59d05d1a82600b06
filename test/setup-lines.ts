// What Claude Code writes about skills, MCP servers, instruction files and hooks.
import { Transcript, toolUse } from "./claude-lines";

/** Each entry is 270 characters with its line break: 100 tokens, at the ledger's prior of 2.7 characters a token. */
export function skillListing(...names) {
  const content = names.map((name) => `- ${name}: `.padEnd(269, "x")).join("\n");
  return { type: "skill_listing", content, names, isInitial: true };
}

export function deferredTools(addedNames, removedNames = []) {
  return { type: "deferred_tools_delta", addedNames, addedLines: addedNames, removedNames };
}

/** Lines of 27 characters: 10 tokens each. */
export function linesOf(count) {
  return `${"x".repeat(26)}\n`.repeat(count);
}

export function instructionFile(path, lines) {
  return { type: "instructions", files: [{ path, type: "Project", content: linesOf(lines) }] };
}

export function typeCommand(transcript, name, fields = {}) {
  return transcript.user(`<command-message>${name}</command-message>\n<command-name>/${name}</command-name>`, fields);
}

export function skillBody(transcript, name, lines, fields = {}) {
  const body = `Base directory for this skill: /skills/${name}\n${linesOf(lines - 1)}`;
  return transcript.user(body, { isMeta: true, ...fields });
}

export function callSkill(transcript, skill, lines = 10, counts = {}) {
  const use = toolUse("Skill", { skill });
  transcript.tool(use, `Launching skill: ${skill}`, counts);
  return skillBody(transcript, skill, lines, { sourceToolUseID: use.id });
}

export function refuse(transcript, use, reason, counts = {}) {
  return transcript.tool(use, `PreToolUse:${use.name} hook error: ${reason}`, counts, { isError: true });
}

/** A session that is sent some attachments, and asks one question. */
export function sessionOn(day, attachments, options = {}) {
  const transcript = new Transcript({ session: `session-${day}`, start: `${day}T09:00:00Z`, ...options });
  for (const attachment of attachments) transcript.attachment(attachment);
  return transcript.user("Hello").call();
}
