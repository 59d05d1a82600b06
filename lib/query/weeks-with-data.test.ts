import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { getSpanToShow } from "./weeks-with-data";

test("a call dated decades ahead is kept, and pages do not open on it", async () => {
  const at = (day) => ({ line: { timestamp: `${day}T10:00:00Z` } });
  const archive = archiveOf(new Transcript().call(at("2026-10-06")).call(at("2090-01-01")));
  expect((await archive.totals()).calls).toBe(2);
  expect(getSpanToShow(archive.db, "UTC", "2026-10-20")).toEqual({ first: "2026-10-06", last: "2026-10-06" });
  expect(getSpanToShow(archive.db, "UTC", "2001-01-01")).toEqual({ first: "2026-10-06", last: "2090-01-01" });
});
