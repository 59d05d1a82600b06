import { asObject, asText, type JsonObject } from "../json";

/** Content is a string, one part or a list of parts. */
export function partsOf(content: unknown): JsonObject[] {
  return [content].flat().map((part) => (typeof part === "string" ? { text: part } : asObject(part)));
}

export function textOf(content: unknown): string {
  return partsOf(content)
    .flatMap((part) => (part.thought === true ? [] : (asText(part.text) ?? [])))
    .join("");
}

export function mediaIn(content: unknown): number {
  return partsOf(content).filter((part) => part.inlineData || part.fileData).length;
}
