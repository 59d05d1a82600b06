import { IMAGE_CHARS } from "@/lib/facts/create";
import { asList, asObject, asText } from "../json";

export interface Content {
  text: string;
  /** What the model was sent, pictures included. */
  chars: number;
  hasMedia: boolean;
}

/** Reads a message's or a tool result's content: a string, or a list of blocks. */
export function readContent(content: unknown): Content {
  if (typeof content === "string") return { text: content, chars: content.length, hasMedia: false };
  const texts: string[] = [];
  let media = 0;
  for (const block of asList(content).map(asObject)) {
    const text = asText(block.text) ?? asText(block.tool_name);
    if (text) texts.push(text);
    else if (block.type === "image" || block.type === "document") media++;
  }
  const text = texts.join("\n");
  return { text, chars: text.length + media * IMAGE_CHARS, hasMedia: media > 0 };
}

/** The text between `<name>` and `</name>`. */
export function tagged(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = text.indexOf(`</${name}>`, start);
  return start < 0 || end < 0 ? undefined : text.slice(start + name.length + 2, end).trim();
}
