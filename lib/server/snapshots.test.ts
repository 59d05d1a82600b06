import { expect, test } from "vitest";
import { emptyLog } from "@/db/connection";
import { getTotals } from "@/lib/features/tokens";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { Snapshots } from "./snapshots";

test("overlapping pages each keep the archive as it was when they began", async () => {
  const archive = archiveOf(new Transcript().call());
  await archive.sync();
  const snapshots = new Snapshots(archive.db);
  const open = () => {
    const end = new AbortController();
    const { db } = snapshots.take(end.signal);
    return { db, calls: () => getTotals(db, archive.filter()).calls, end: () => end.abort() };
  };
  const [first, second] = [open(), open()];
  await archive.write(new Transcript({ session: "later" }).call()).sync();
  const third = open();
  first.end();
  expect([second.calls(), third.calls()]).toEqual([1, 2]);

  second.end();
  third.end();
  expect(emptyLog(archive.db)).toBe(true);
  const fourth = open();
  expect(fourth.db).toBe(first.db);
  expect(fourth.calls()).toBe(2);
  snapshots.close();
});
