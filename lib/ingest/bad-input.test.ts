import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { files, skippedLines } from "@/db/schema/facts";
import { REPORT_NAMES } from "@/lib/features/reports";
import { TestArchive } from "@/test/archive";
import { Transcript, usage } from "@/test/claude-lines";
import { claudeHistory } from "@/test/messy-history";
import { MAX_LINE_BYTES } from "./readers/lines";
import { MAX_DEPTH, MAX_VALUES } from "./readers/parse-record";

const PATH = "projects/p/session-1.jsonl";
const call = (options) => JSON.stringify(new Transcript().call(options).lines[0]);
const withUsage = (fields) => call({ message: { usage: { ...usage(), ...fields } } });
const skipsOf = (archive) =>
  archive.db
    .select()
    .from(skippedLines)
    .all()
    .map(({ line, reason }) => [line, reason]);

describe("a line costs only itself, and is listed, when it is", () => {
  test.each([
    ["torn", call().slice(0, 90), "invalid_json"],
    ["not an object", "[1, 2]", "invalid_json"],
    ["negative", withUsage({ input_tokens: -5 }), "bad_counter"],
    ["absurd", withUsage({ output_tokens: 1e15 }), "bad_counter"],
    ["a count in words", withUsage({ cache_read_input_tokens: "many" }), "bad_counter"],
    ["a fraction", withUsage({ output_tokens: 1.5 }), "bad_counter"],
    ["a usage of the wrong type", call({ message: { usage: [] } }), "bad_counter"],
    ["a message of the wrong type", call({ line: { message: 7 } }), "bad_shape"],
    ["without a time", call({ line: { timestamp: undefined } }), "bad_time"],
    ["on 30 February", call({ line: { timestamp: "2026-02-30T10:00:00Z" } }), "bad_time"],
    ["from 1970", call({ line: { timestamp: "1970-01-01T00:00:00Z" } }), "bad_time"],
    ["from 9999", call({ line: { timestamp: "9999-01-01T00:00:00Z" } }), "bad_time"],
    ["over the limit", `{"a":"${"x".repeat(MAX_LINE_BYTES)}"}`, "too_long"],
    ["nested too deep", `{"a":${'[0,{"]":'.repeat(50_000)}0${"}]".repeat(50_000)}}`, "too_complex"],
    ["only brackets", "[".repeat(1_000_000), "too_complex"],
    ["made of too many values", `{"a":[${"0,".repeat(MAX_VALUES)}0]}`, "too_complex"],
  ])("%s", async (_, line, reason) => {
    const archive = new TestArchive().writeFile(PATH, `${call()}\n${line}\n${call()}\n`);
    expect(await archive.totals()).toMatchObject({ calls: 2, billable: 2420 });
    expect(skipsOf(archive)).toEqual([[2, reason]]);
  });
});

test("a long line is read at the deepest nesting allowed, whatever brackets its texts hold", async () => {
  const deep = JSON.parse(`${"[".repeat(MAX_DEPTH - 1)}${"]".repeat(MAX_DEPTH - 1)}`);
  const line = call({ line: { text: '"[{\\'.repeat(50_000), deep } });
  expect((await new TestArchive().writeFile(PATH, `${line}\n`).totals()).calls).toBe(1);
});

test("all of many bad lines are counted, and the first are listed", async () => {
  const archive = new TestArchive().writeFile(PATH, `${'x\n{"}\n{"type":"user"}\n'.repeat(500)}${call()}\n`);
  expect((await archive.totals()).calls).toBe(1);
  expect(archive.db.select().from(files).get().skippedLines).toBe(1500);
  expect(skipsOf(archive)).toHaveLength(20);
});

test("a clock that is years behind costs no line", async () => {
  const lines = [call(), call({ line: { timestamp: "2040-01-01T00:00:00Z" } })];
  vi.useFakeTimers({ now: new Date("2001-01-01"), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  expect((await new TestArchive().writeFile(PATH, `${lines.join("\n")}\n`).totals()).calls).toBe(2);
});

test("records on both sides of a run of NUL bytes are kept, and so is a last one without a newline", async () => {
  const archive = new TestArchive().writeFile(PATH, `${call()}\0\0\0${call()}\n\0\0\n\n${call()}`);
  expect((await archive.totals()).calls).toBe(3);
  expect(skipsOf(archive)).toEqual([]);
});

test("a record that follows a torn one on the same line is kept", async () => {
  const archive = new TestArchive().writeFile(PATH, `${call().slice(0, 200)}${call()}\n`);
  expect((await archive.totals()).calls).toBe(1);
  expect(skipsOf(archive)).toEqual([[1, "invalid_json"]]);
});

test("an unknown type of record is counted", async () => {
  const archive = new TestArchive().writeFile(PATH, '{"type":"__proto__"}\n{"type":"__proto__"}\n');
  await archive.sync();
  expect(archive.db.select().from(files).get().unknownTypes).toEqual([["__proto__", 2]]);
});

const HISTORY = Object.entries(claudeHistory());
const eachRecord = (text, write) => text.replace(/^.+$/gm, (line) => write(JSON.parse(line)));

async function archiveWith(change) {
  const archive = new TestArchive();
  for (const [path, text] of HISTORY) archive.writeFile(path, change(text));
  await archive.sync();
  return archive;
}

const reportsOf = async (archive) => [await archive.report("sessions"), await archive.report("ledger")];
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a bare CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte order mark", (text) => `\ufeff${text}`],
  ["spaces", (text) => eachRecord(text, (record) => JSON.stringify(record, null, 1).replaceAll("\n", " "))],
  ["its keys in another order", (text) => eachRecord(text, (record) => JSON.stringify(record, reversed))],
  [
    "escaped characters",
    (text) => text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  ],
])("a file with %s reads as a clean one", async (_, change) => {
  const archive = await archiveWith(change);
  expect(await reportsOf(archive)).toEqual(await reportsOf(await archiveWith(String)));
  expect(skipsOf(archive)).toEqual([]);
});

/** What some reports cannot do without. */
const NEEDED = { at: "2026-10-06", metric: "launch", session: "origin", a: "origin", b: "b-twin", name: "Read" };

test("no value in any field breaks a report or makes a figure negative", async () => {
  const odd = fc.oneof(fc.constantFrom(-1, 1e308, "", "__proto__", null, [], {}), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat(25)), fc.infiniteStream(odd), async (rolls, values) => {
    const damage = (key, value) => (key !== "" && rolls.next().value === 0 ? values.next().value : value);
    const archive = await archiveWith((text) => eachRecord(text, (record) => JSON.stringify(record, damage)));
    for (const name of REPORT_NAMES) {
      const params = name === "occurrences" ? { ...NEEDED, by: "tool" } : NEEDED;
      // The damage can take away a session that is asked for.
      const rows = await archive.report(name, params).catch((error) => expect(error.message).toMatch(/no session/));
      if (!["totals", "weekly-agents", "ledger"].includes(name)) continue;
      // A week without a launch has no median of launches.
      const cells = rows.flatMap(Object.entries).filter(([column]) => !column.startsWith("all_launches"));
      for (const [, cell] of cells) expect(cell).toSatisfy((cell) => cell !== null && !(cell < 0));
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 10 });
});
