import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { afterBash, before, HookClient, numberedLines } from "@/test/hook-client";

const RULES = { maxReadLines: 10, boundedBriefs: true, offloadBytes: 2_000, contextCeiling: 1_000 };
const longRead = (client) => before("Read", { file_path: client.file("long", numberedLines(50)) });

function expectToolRuns(client, input) {
  expect(client.run(["hook", "--data", client.data], { input })).toMatchObject({ status: 0, stdout: "" });
}

test("nothing is enforced until the user says so", () => {
  const client = new HookClient({ ...RULES, enforce: false });
  const events = [longRead(client), before("Agent", { prompt: "Look." }), afterBash(numberedLines(2_000))];
  expect(events.map((event) => client.send(event))).toEqual([null, null, null]);
});

test("bad input lets the tool run", () => {
  const client = new HookClient(RULES);
  const events = [before("Read", null), before("Read", { file_path: 3 }), before("Read", { file_path: "a\0b" })];
  events.push(before("Agent", { prompt: {} }), before("MultiEdit", { edits: [null] }), afterBash(["x"]), before(7, []));
  for (const input of ["", "{", "null", "[]", ...events.map((event) => client.payload(event))])
    expectToolRuns(client, input);
});

test.each(["{", '{"rules":{"enforce":true,"maxReadLines":"10"}}', '{"rules":{"enforce":"no","maxReadLines":10}}'])(
  "the settings %s let the tool run",
  (settings) => {
    const client = new HookClient();
    client.write(join(client.data, "settings.json"), settings);
    expectToolRuns(client, client.payload(longRead(client)));
  },
);

test("with nowhere to write, no read is refused for ever and no output is lost", () => {
  const client = new HookClient(RULES);
  client.write(join(client.data, "hooks"), "a file where the folder should be");
  expectToolRuns(client, client.payload(longRead(client)));
  expectToolRuns(client, client.payload(afterBash(numberedLines(2_000))));
});

test("options may come before the command", () => {
  const client = new HookClient(RULES);
  const args = [`--data=${client.data}`, "--source", "a", "--source", "b", "hook", "--tz", "UTC"];
  expect(client.run(args, { input: client.payload(longRead(client)) }).stdout).toContain('"deny"');
});

test("the entry stays too small to hold commander, zod, drizzle or the prices", () => {
  expect(readFileSync("dist/modules/hook.js").length).toBeLessThan(64_000);
});
