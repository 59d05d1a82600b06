import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { claudeHistory, codexHistory, copilotHistory, geminiHistory, piHistory } from "@/test/messy-history";
import { PiSession } from "@/test/pi-lines";
import { getSilentClients } from "./silent-clients";

async function silentIn(archive) {
  await archive.sync();
  return getSilentClients(archive.db).map(({ label }) => label);
}

test.each([
  ["Claude Code", claudeHistory(), /"usage"/g],
  ["Codex", codexHistory(), /"token_(?:count|usage_record)"/g],
  ["Gemini CLI", geminiHistory(), /"tokens"/g],
  ["Pi", piHistory(), /"usage"/g],
  ["Copilot CLI", copilotHistory(), /"(?:usage|responseUsage|compactionTokensUsed)"/g],
])("%s is named once it logs usage under another name", async (label, history, usage) => {
  const [known, changed] = [new TestArchive(), new TestArchive()];
  for (const [path, text] of Object.entries(history).filter(([, text]) => typeof text === "string")) {
    known.writeFile(path, text);
    changed.writeFile(path, text.replace(usage, '"spending"'));
  }
  expect([await silentIn(known), await silentIn(changed)]).toEqual([[], [label]]);
});

test("a file that goes on without calls is named, until a later one has some", async () => {
  const session = new PiSession("a").user("Go.").reply({ input: 100 }).reply({ prompt: 200 });
  const archive = archiveOf(session);
  expect(await silentIn(archive)).toEqual([]);
  for (let count = 0; count < 30; count++) session.reply({ prompt: 200 });
  utimesSync(archive.write(session).pathOf(session.path), 1000, 1000);
  expect(await silentIn(archive)).toEqual(["Pi"]);
  expect(await silentIn(archive.write(new PiSession("b").reply({ input: 300 })))).toEqual([]);
});
