import { expect, it } from "vitest";
import { archiveOf } from "@/test/archive";
import { toolUse } from "@/test/claude-lines";
import { Rollout } from "@/test/codex-lines";
import { Conversation } from "@/test/conversation";

const dayOf = (index) => new Date(Date.UTC(2025, 2, 3 + index, 9)).toISOString();

it("a move from one client to another is no change in either's prefix", async () => {
  const sessions = Array.from({ length: 20 }, (_, day) =>
    day < 10
      ? new Rollout(`s-${day}`, dayOf(day)).turn(`turn-${day}`, "").count({ input: 4000, output: 1 })
      : new Conversation({ session: `s-${day}`, cwd: "/work/shop", start: dayOf(day) }).ask().step(),
  );
  const archive = archiveOf(...sessions);
  expect(await archive.report("prefix")).toMatchObject([
    { client: "claude-code", runs: 10, first: 10_000, latest: 10_000 },
    { client: "codex", runs: 10, first: 4000, latest: 4000 },
  ]);
  expect(await archive.report("change", { at: "2025-03-13", metric: "prefix" })).toMatchObject([{ ratio: null }]);
});

it.each([
  ["a result whose call is missing", (transcript) => transcript.result(toolUse("Read"), "text")],
  ["a line whose parent is missing", (transcript) => transcript.user("Go on", { parentUuid: "elsewhere" })],
])("a file that starts with %s has inherited its context, and tells no prefix", async (_, open) => {
  const transcript = open(new Conversation());
  transcript.fresh = 136_000;
  const archive = archiveOf(transcript.step());
  expect(await archive.report("prefix")).toEqual([]);
  const inherited = (await archive.report("ledger")).find(({ kind }) => kind === "inherited");
  expect(inherited.raw).toBeCloseTo(136_000, -1);
});
