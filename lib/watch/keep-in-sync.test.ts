import { rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { getTotals } from "@/lib/queries/totals";
import { updateSettings } from "@/lib/settings/update";
import { DAY_MS } from "@/lib/time/days";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { coldFolders } from "./cold-folders";
import { keepInSync } from "./keep-in-sync";

async function watched(archive) {
  const stop = new AbortController();
  const onChecked = vi.fn();
  const running = keepInSync(archive.db, {
    dataFolder: archive.data,
    givenSources: archive.sources,
    onChecked,
    signal: stop.signal,
  });
  onTestFinished(() => {
    stop.abort();
    return running;
  });
  await vi.waitUntil(() => onChecked.mock.calls.length > 1, { timeout: 30_000 });
  return expect.poll(() => getTotals(archive.db, archive.filter()), { timeout: 30_000 });
}

test("follows appends, new folders and new prices", async () => {
  const main = new Transcript().user("Go.").call({ model: "in-house" });
  const archive = new TestArchive().write(main);
  const totals = await watched(archive);

  archive.write(main.call());
  await totals.toMatchObject({ calls: 2 });
  archive.write(main.subagent("a1").user("Look.").call(), new Transcript({ session: "s2", cwd: "/new" }).call());
  await totals.toMatchObject({ calls: 4, launches: 1, unpricedCalls: 1 });
  updateSettings(archive.data, () => ({
    prices: { "in-house": { input: 1, write5m: 1, write1h: 1, read: 1, output: 1 } },
  }));
  await totals.toMatchObject({ unpricedCalls: 0 });
});

test("finds a source that is made later", async () => {
  const archive = new TestArchive();
  rmSync(archive.source, { recursive: true });
  const totals = await watched(archive);
  archive.write(new Transcript().call());
  await totals.toMatchObject({ calls: 1 });
});

test("with too much to watch, keeps recent work and then the main conversations", () => {
  const now = Date.now();
  const folders = ["/r", "/r/old", "/r/old/s", "/r/old/s/subagents", "/r/new", "/r/new/s", "/r/new/s/subagents"];
  const files = [
    { path: "/r/old/s.jsonl", modifiedAt: now - 9 * DAY_MS },
    { path: "/r/old/s/subagents/a.jsonl", modifiedAt: now - 9 * DAY_MS },
    { path: "/r/new/s/subagents/a.jsonl", modifiedAt: now },
  ];
  expect([...coldFolders({ files, folders }, now, 7)]).toEqual(["/r/old/s", "/r/old/s/subagents"]);
});
