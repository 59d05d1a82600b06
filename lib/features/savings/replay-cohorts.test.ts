import { expect, test } from "vitest";
import { openArchive } from "@/db/connection";
import { loadSettings } from "@/lib/archive/settings";
import { archiveOf } from "@/test/archive";
import { SONNET, Transcript } from "@/test/claude-lines";
import { simulate } from "./simulate";

const SCENARIOS = [{ model: [{ agent: "main", model: "claude-haiku-4-5" }] }];
const DAY_MINUTES = 24 * 60;

test("what is remembered of a replay serves no other range, model or price, and no run that has grown", async () => {
  const long = new Transcript({ session: "long", start: "2026-10-05T09:00:00Z" }).call({ output: 1, model: SONNET });
  long.wait(DAY_MINUTES).call({ output: 20, model: "claude-opus-4-6" });
  const short = new Transcript({ session: "short", start: "2026-10-06T09:00:00Z" }).call({ output: 300 });
  const archive = archiveOf(long, short);
  await archive.sync();
  const { settings } = loadSettings(archive.db);
  const outputUnder = (params, changes) => {
    const replayOn = (db) => simulate(db, archive.filter(params), { ...settings, ...changes }, SCENARIOS);
    const fresh = openArchive(archive.data);
    const replayed = replayOn(archive.db);
    expect(replayed).toEqual(replayOn(fresh));
    fresh.$client.close();
    return replayed.outcomes[0].output;
  };

  expect(outputUnder({ to: "2026-10-05" })).toBe(1);
  expect(outputUnder({})).toBe(321);
  expect(outputUnder({ from: "2026-10-06" })).toBe(320);
  expect(outputUnder({ model: "claude-opus-4-6" })).toBe(20);
  expect(outputUnder({}, { prices: { [SONNET]: { input: 9, write5m: 9, write1h: 9, read: 9, output: 9 } } })).toBe(321);
  await archive.write(short.call({ output: 4000 })).sync();
  expect(outputUnder({})).toBe(4321);
});
