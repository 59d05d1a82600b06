import { expect, test } from "vitest";
import { openArchive } from "@/db/connection";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { getFilterChoices } from "@/lib/query/names/filter-choices";
import { sumSpend } from "@/lib/query/spend";
import { archiveOf } from "@/test/archive";
import { workday, workdays } from "@/test/daily-work";
import { addLabel, parseLabel, removeLabel, setMark } from "./store";

const threeDays = () => archiveOf(...workdays(3, () => [5000]));

test("a label given before the import filters whole sessions, each counted once", async () => {
  const archive = threeDays();
  addLabel(archive.db, ["shop-0", "shop-1", "shop-1", "never-imported"], "été");
  addLabel(archive.db, ["shop-1"], "short");
  setMark(archive.db, ["shop-0", "shop-1"], "passed");
  setMark(archive.db, ["shop-1"], "failed");
  expect(await archive.report("labels")).toMatchObject([
    { label: "short", sessions: 1, passed: 0, failed: 1, billable: 17_000 },
    { label: "été", sessions: 2, passed: 1, failed: 1, billable: 34_000 },
  ]);
  expect(await archive.totals({ label: "été".normalize("NFD") })).toMatchObject({ sessions: 2, launches: 6 });
  expect(await archive.report("sessions", { label: "short" })).toMatchObject([
    { labels: "short; été", mark: "failed" },
  ]);
  const both = { ...archive.filter(), label: ["été", "short"] };
  expect(sumSpend(getDaySpend(archive.db, both)).launches).toBe(6);
});

test("another process's label shows at once in what is cached", async () => {
  const archive = threeDays();
  await archive.sync();
  const other = openArchive(archive.data);
  const launches = (label) => sumSpend(getDaySpend(archive.db, archive.filter({ label }))).launches;
  const choices = () => getFilterChoices(archive.db, archive.filter()).label;
  expect([launches("trial"), launches(""), choices()]).toEqual([0, 9, []]);
  addLabel(other, ["shop-0", "shop-2"], "trial");
  expect([launches("trial"), launches("another"), choices()]).toEqual([6, 0, ["trial"]]);
  removeLabel(other, ["shop-2"], "trial");
  expect([launches("trial"), launches("")]).toEqual([3, 9]);
  other.$client.close();
});

test.each([true, false])("forgetting a project takes its labels (imported before: %s)", async (isImported) => {
  const archive = archiveOf(...workday(0, 5000), ...workday(0, 5000, { project: "blog" }));
  if (isImported) await archive.sync();
  addLabel(archive.db, ["shop-0"], "the merger with Acme");
  addLabel(archive.db, ["shop-0", "blog-0"], "kept");
  setMark(archive.db, ["shop-0"], "passed");
  archive.settings.forgottenProjects = ["/home/ana/shop"];
  expect(await archive.report("labels")).toMatchObject([{ label: "kept", sessions: 1, passed: 0 }]);
  addLabel(archive.db, ["shop-0"], "the merger with Acme");
  expect(archive.bytes().includes("merger with Acme")).toBe(false);
  expect(archive.db.$client.prepare("SELECT * FROM marks").all()).toEqual([]);
});

test("a label is tidied, and one that is empty, long or a secret is refused", () => {
  expect(parseLabel(" short\u00a0 prompt\r\n")).toBe("short prompt");
  expect(() => parseLabel(" \n")).toThrow("from 1 to 80");
  expect(() => parseLabel("ab ".repeat(30))).toThrow("from 1 to 80");
  expect(() => parseLabel(`sk-ant-api03-${"aB3x".repeat(10)}`)).toThrow("password or a key");
});
