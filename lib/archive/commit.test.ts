import { expect, test } from "vitest";
import { claudeCode } from "@/lib/clients/claude-code/client";
import { parser } from "@/lib/clients/claude-code/parser";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { FactCollector } from "./collector";
import { commit } from "./commit";
import { loadSettings } from "./settings";

const origin = { path: "posted", client: claudeCode.name, source: "test" };

function post({ db }, transcript, revision = loadSettings(db).revision) {
  const collector = new FactCollector(0, true);
  const state = parser.start(`/${transcript.path}`, () => null);
  for (const line of String(transcript).trim().split("\n")) {
    const { thread, facts } = parser.parse(state, JSON.parse(line));
    collector.add(thread, facts, 0);
  }
  return commit(db, revision, [{ origin, cursor: null, facts: collector.packs() }]);
}

test("facts without a cursor count once, however often they come, and also in a file", async () => {
  const lines = new Transcript().user("Hello.").call();
  const archive = archiveOf();
  await archive.sync();
  expect(post(archive, lines).changes).toMatchObject([{ session: "session-1" }]);
  post(archive, lines);
  expect((await archive.totals()).calls).toBe(1);
  expect((await archive.write(lines.call()).totals()).calls).toBe(2);
});

test("facts collected under other settings are not stored", async () => {
  const archive = archiveOf();
  await archive.sync();
  expect(post(archive, new Transcript().user("Hello.").call(), -1)).toBeNull();
  expect(await archive.report("sessions")).toEqual([]);
});

test("forgetting the only project that an origin has sent leaves it open to others", async () => {
  const archive = archiveOf();
  await archive.sync();
  post(archive, new Transcript({ cwd: "/work/secret" }).user("Hello.").call());
  archive.settings.forgottenProjects = ["/work/secret"];
  expect(await archive.report("sessions")).toEqual([]);
  post(archive, new Transcript({ session: "other", cwd: "/work/open" }).user("Hello.").call());
  expect(await archive.report("sessions")).toMatchObject([{ session: "other" }]);
});
