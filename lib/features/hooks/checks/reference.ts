import { asList, asObject, asText, type JsonObject } from "@/lib/clients/json";
import { OUTPUT_ID } from "../offload/id";
import { recallCommand } from "../offload/reference";
import { type Check, refuse } from "../protocol";

const WRITING_TOOLS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);

/** Not the text that an edit replaces: taking a reference out of a file is the repair. */
function writtenBy(input: JsonObject): string {
  const edited = [input, ...asList(input.edits).map(asObject)].map((edit) => edit.new_string);
  return [input.content, input.new_source, ...edited].filter(asText).join("\n");
}

export const checkReference: Check = async ({ tool, shell, input }, _, dataFolder) => {
  if (!shell && !WRITING_TOOLS.has(tool)) return null;
  const text = shell ? (asText(input.command) ?? "") : writtenBy(input);
  const id = OUTPUT_ID.exec(text)?.[0];
  if (!id) return null;
  const misuse = shell ? (await import("../offload/recall-syntax")).misuseOfReference(text, shell) : "copied";
  if (!misuse) return null;
  // A writing tool does not say which shell the agent has. The reference itself holds commands for that one.
  const recaller = { dataFolder, shell: shell ?? "posix" };
  return refuse(
    [
      misuse === "copied"
        ? `tokentab: this call holds ${id}, which is a reference to an output that was set aside, and not its content.`
        : `tokentab: this would save only a part of ${id}, with its reference, as if it were the output.`,
      `To read it: ${recallCommand(recaller, id, "--page", "1")}`,
      `To save all of it: ${recallCommand(recaller, id, "--all")} > FILE`,
    ].join("\n"),
  );
};
