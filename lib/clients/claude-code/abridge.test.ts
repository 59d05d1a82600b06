import fc from "fast-check";
import { expect, test } from "vitest";
import { recordsIn } from "@/lib/ingest/records";
import { abridge } from "./abridge";
import { parse } from "./parser";
import { start } from "./state";

/** Text that is long, and full of what the shortcut looks for. */
const prose = fc
  .array(fc.constantFrom("\\", '"', "\n", "é🚀", "}]", ',"toolUseResult":{"stdout":', "x".repeat(2500)), {
    minLength: 8,
    maxLength: 30,
  })
  .map((parts) => parts.join(""));

const head = { parentUuid: "p", isSidechain: false };
const stamp = { uuid: "u", timestamp: "2026-10-05T09:00:00.000Z" };
const tail = { cwd: "/w", sessionId: "s" };

const toolUseResult = fc.oneof(
  prose.map((stdout) => ({ stdout, stderr: "" })),
  prose.map((originalFile) => ({ filePath: "/a", originalFile, structuredPatch: [] })),
  prose.map((content) => ({ type: "create", content })),
  prose.map((content) => ({ type: "text", file: { filePath: "/a", content, numLines: 9, totalLines: 9 } })),
  prose.map((content) => ({ status: "completed", agentId: "a1", content })),
);
const refusal = fc.constantFrom(
  {},
  { toolDenialKind: "user-rejected" },
  { permissionDecision: { decision: "reject", source: "hook" } },
);

const result = fc
  .tuple(prose, toolUseResult, refusal, fc.boolean())
  .map(([content, toolUseResult, refusal, isBetween]) => ({
    ...head,
    type: "user",
    message: {
      role: "user",
      content: [{ tool_use_id: "toolu_0123456789abcdef", type: "tool_result", content, is_error: true }],
    },
    ...stamp,
    toolUseResult,
    ...(isBetween && refusal),
    sourceToolAssistantUUID: "a",
    ...refusal,
    ...tail,
  }));
const dump = fc.oneof(
  prose.map((text) => ({
    ...head,
    attachment: { type: "prompt_snapshot", systemPrompt: [text] },
    type: "attachment",
    ...stamp,
    ...tail,
  })),
  prose.map((content) => ({ type: "api-request-blob", message: { content } })),
  prose.map((text) => ({ type: "api-request", sessionId: "s", ...stamp, params: { text: text.slice(0, 600) } })),
  prose.map((customTitle) => ({ type: "custom-title", customTitle })),
);
const written = fc.oneof(result, result, dump).map((record) => JSON.stringify(record));

function factsOf(records) {
  const state = start("/p/s.jsonl");
  return records.flatMap((record) => (typeof record === "string" ? null : parse(state, record)) ?? []);
}

test("an abridged line gives the facts of the whole one, also when a crash has run two together", () => {
  const crashed = fc
    .tuple(written, fc.nat(100), fc.boolean(), fc.constantFrom("", "\0"), written)
    .map(([first, at, inHead, gap, second]) => first.slice(0, inHead ? at : (first.length * at) / 100) + gap + second);
  let abridged = 0;
  const property = fc.property(fc.oneof(written, crashed), (text) => {
    const line = Buffer.from(text);
    const short = abridge(line);
    if (short !== null) abridged++;
    expect(factsOf(recordsIn(line, short))).toEqual(factsOf(recordsIn(line)));
  });
  fc.assert(property, { seed: 2027, numRuns: 2000 });
  expect(abridged).toBeGreaterThan(400);
});
