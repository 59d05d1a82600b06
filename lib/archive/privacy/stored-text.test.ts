import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "@/db/backup";
import { setNote } from "@/db/notes";
import { threads } from "@/db/schema/facts";
import { mayHoldRequest } from "@/lib/ingest/block-text";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { markStale } from "../derive/stale";
import { repack } from "../repack";
import { getThreadFacts } from "../thread-facts";

function backupOf({ db, data }) {
  const path = join(data, "tokentab.db.format-2.1-1.backup");
  backUp(db.$client, path);
  return path;
}

test("turning request text off erases it, and turning it on reads it again from the files that exist", async () => {
  // Enough, and of enough sizes, for SQLite to move rows from page to page.
  const sessions = Array.from({ length: 150 }, (_, index) =>
    new Transcript({ session: `s${index}` }).user("CONFIDENTIAL ".repeat(1 + ((index * 37) % 90))).call(),
  );
  const archive = archiveOf(...sessions);
  const before = await archive.report("sessions");
  backupOf(archive);

  archive.settings.storeRequestText = false;
  expect(await archive.report("sessions")).toEqual(before.map((session) => ({ ...session, title: "" })));
  expect(archive.bytes()).not.toContain("CONFIDENTIAL");

  archive.settings.storeRequestText = true;
  expect(await archive.report("sessions")).toEqual(before);
});

test("what weaker masking let through is masked, although its transcript is gone", async () => {
  const archive = archiveOf(new Transcript().user("Hello.").call());
  await archive.sync();
  const { id, session } = archive.db.select().from(threads).get();
  archive.sources = [{ ...archive.sources[0], folder: archive.pathOf("elsewhere") }];
  repack(archive.db, id, (fact) => fact.type === "request" && Object.assign(fact, { text: "mdp : tournesol" }));
  markStale(archive.db, session);
  expect(await archive.report("sessions")).toMatchObject([{ title: "mdp : tournesol" }]);
  backupOf(archive);

  setNote(archive.db, "textPolicy", null);
  expect(await archive.report("sessions")).toMatchObject([{ title: "mdp : [masked]", calls: 1 }]);
  expect(archive.bytes()).not.toContain("tournesol");
});

test("a migration's backup stays where there is nothing more to mask", async () => {
  const archive = archiveOf(new Transcript().user("mdp : tournesol").call());
  await archive.sync();
  const backup = backupOf(archive);
  setNote(archive.db, "textPolicy", null);
  await archive.sync();
  expect(existsSync(backup)).toBe(true);
});

test("requests and briefs are the blocks to withhold, and a tool's work is not", async () => {
  const main = new Transcript()
    .user("Hello.")
    .tool(toolUse("Agent", { prompt: "A brief." }), "Done.")
    .tool(toolUse("Bash", { command: "ls" }), "a");
  const archive = archiveOf(main);
  await archive.sync();
  const blocks = getThreadFacts(archive.db, 1).facts.filter(({ type }) => type === "block");
  expect(blocks.filter(mayHoldRequest).map(({ kind, name }) => name ?? kind)).toEqual(["request", "Agent"]);
});
