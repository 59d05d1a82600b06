import { expect, test } from "vitest";
import { loadReport, REPORT_NAMES } from "@/lib/features/reports";
import { parseFilter } from "@/lib/query/filter";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { createProgram } from "./program";

class WatchedParams extends URLSearchParams {
  asked = new Set();

  get(name) {
    this.asked.add(name);
    return super.get(name);
  }

  getAll(name) {
    this.asked.add(name);
    return super.getAll(name);
  }
}

test("the options of tokentab report are exactly the parameters that reports read", async () => {
  const archive = archiveOf(new Transcript().user("Go").call());
  await archive.sync();
  const params = new WatchedParams({ session: "session-1", at: "2026-10-05", metric: "launch", a: "session-1" });
  const context = { db: archive.db, filter: parseFilter(params, "UTC"), settings: archive.settings, params };
  for (const name of REPORT_NAMES) (await loadReport(name))(context);

  const { options } = createProgram().commands.find((command) => command.name() === "report");
  expect(options.map((option) => option.name()).sort()).toEqual(["format", ...params.asked].sort());
});
