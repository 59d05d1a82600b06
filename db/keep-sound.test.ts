import { utimesSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS } from "@/lib/util/days";
import { TestArchive } from "@/test/archive";
import { archivePath, openArchive } from "./connection";
import { keepSound } from "./keep-sound";
import { setNote } from "./notes";

/** Runs commands that write to one archive, and says of each whether it checked every page. */
function newCommands() {
  const archive = new TestArchive();
  archive.db.$client.close();
  const command = (verifies) => {
    const db = openArchive(archive.data);
    const pragma = vi.spyOn(db.$client, "pragma");
    const close = keepSound(db.$client, { verifies });
    setNote(db, "namedWith", crypto.randomUUID());
    close();
    return pragma.mock.calls.some(([text]) => text.startsWith("quick_check"));
  };
  return { sync: () => command(true), report: () => command(false), path: archivePath(archive.data) };
}

test("an archive that only commands have written since its check is not checked again", () => {
  const { sync, report } = newCommands();
  expect([sync(), sync(), report(), sync()]).toEqual([true, false, false, false]);
});

test("another program's write has it checked, even with a report in between", () => {
  const { sync, report, path } = newCommands();
  sync();
  utimesSync(path, 0, 0);
  expect([report(), sync(), sync()]).toEqual([false, true, false]);
});

test("it is checked again a week later", () => {
  const { sync } = newCommands();
  sync();
  vi.setSystemTime(Date.now() + 7 * DAY_MS);
  onTestFinished(() => vi.useRealTimers());
  expect(sync()).toBe(true);
});
