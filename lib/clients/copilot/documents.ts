import { type JsonObject, objectIn } from "../json";

export const WORKSPACE = "workspace.yaml";

/** A value that is plain, quoted or a block, with the indented lines that continue it. */
const TITLE = /^(?:name|summary): *(?:[|>][\d+-]*)?(.*(?:\r?\n(?: .*)?)*)/m;
const UPDATED = /^updated_at: *["']?([\w:.+-]+)/m;

/** Of `workspace.yaml`, only the title is wanted. The sessions of versions before 0.0.342 hold no tokens. */
export function readDocument(text: string, path: string): JsonObject {
  if (!path.endsWith(WORKSPACE)) return { type: "history-session-state" };
  return {
    type: WORKSPACE,
    updated: UPDATED.exec(text)?.[1],
    title: unquoted((TITLE.exec(text)?.[1] ?? "").replace(/\s+/g, " ").trim()),
  };
}

function unquoted(value: string): unknown {
  if (/^'.*'$/.test(value)) return value.slice(1, -1).replaceAll("''", "'");
  return /^".*"$/.test(value) ? (objectIn(`{"value":${value}}`)?.value ?? value.slice(1, -1)) : value;
}
