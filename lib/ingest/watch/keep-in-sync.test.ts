import { rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { updateSettings } from "@/lib/archive/settings";
import { getTotals } from "@/lib/features/tokens/queries/totals";
import { DAY_MS } from "@/lib/util/days";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { coldFolders } from "./cold-folders";
import { keepInSync } from "./keep-in-sync";

async function watched(archive, options = {}) {
  const stop = new AbortController();
  const onChecked = vi.fn();
  const running = keepInSync(archive.db, {
    dataFolder: archive.data,
    givenSources: archive.sources,
    onChecked,
    signal: stop.signal,
    ...options,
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
  updateSettings(archive.db, () => ({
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

test("past the limit of watches, a sweep finds a change in a folder that has none", async () => {
  const agent = new Transcript().subagent("a1").user("Look.").call();
  const archive = new TestArchive().write(agent);
  const totals = await watched(archive, { maxWatched: 1 });
  archive.write(agent.call());
  await totals.toMatchObject({ calls: 2 });
});

test("with too much to watch, keeps recent work and then the main conversations", () => {
  const now = Date.now();
  const [empty, old] = [
    { files: 0, newest: 0 },
    { files: 1, newest: now - 9 * DAY_MS },
  ];
  const folders = [
    { path: "/r", ...empty },
    { path: "/r/old", ...old },
    { path: "/r/old/s", ...empty },
    { path: "/r/old/s/subagents", ...old },
    { path: "/r/new", ...empty },
    { path: "/r/new/s", ...empty },
    { path: "/r/new/s/subagents", files: 1, newest: now },
  ];
  expect([...coldFolders(folders, now, 7)]).toEqual(["/r/old/s", "/r/old/s/subagents"]);
});
