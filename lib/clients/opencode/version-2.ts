import { asList, asObject, asText, type JsonObject, requireObjectIn } from "../json";

const SILENT: readonly unknown[] = ["idle", "model-switched", "agent-switched", "location-switched"];

/** A row of OpenCode 2's `session_message`, as a message and its parts. Long content is stored apart. */
export function fromVersion2(row: JsonObject, apart: readonly unknown[]): JsonObject {
  if (SILENT.includes(row.type)) return {};
  const data = requireObjectIn(row.data);
  const { id: modelID, variant } = asObject(data.model);
  const message = { time: { created: row.time_created }, ...data, role: row.type, modelID, variant };
  switch (row.type) {
    case "user":
      return { message, parts: [{ type: "text", text: data.text }] };
    case "synthetic":
    case "system":
    case "shell": {
      const text = data.text ?? asText(data.output);
      return { message: { ...message, role: "user" }, parts: [{ type: "text", text, synthetic: true }] };
    }
    case "compaction": {
      const summary = { ...message, role: "assistant", summary: true, finish: data.status !== "running" };
      return { message: summary, parts: [{ type: "text", text: data.summary }] };
    }
    default:
      return { message, parts: [...apart, ...asList(data.content)].map(asObject).map(asPart) };
  }
}

function asPart(part: JsonObject): JsonObject {
  if (part.type !== "tool") return part;
  const state = asObject(part.state);
  const texts = asList(state.content).flatMap((piece) => asText(asObject(piece).text) ?? []);
  const defaults = {
    output: texts.join("\n"),
    metadata: state.structured,
    time: { end: asObject(part.time).completed },
  };
  return { type: "tool", tool: part.name, callID: part.id, state: { ...defaults, ...state } };
}
