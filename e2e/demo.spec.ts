import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { APIRequestContext } from "@playwright/test";
import { writeDemo } from "@/lib/demo/write-demo";
import { expect, privateTest as test } from "./support/test";

async function exportTotals(request: APIRequestContext) {
  const response = await request.get("/api/reports/totals.json");
  const csv = await request.get("/api/reports/totals.csv");
  return { ...(await response.json())[0], isDemo: csv.headers()["content-disposition"].includes('"demo-') };
}

test("the demo is complete when its address is printed, and leaves nothing behind", async ({
  sandbox,
  port,
  request,
}) => {
  await sandbox.start(port, "demo", "--data", sandbox.data);
  const totals = await exportTotals(request);
  expect(totals.isDemo).toBe(true);
  expect(totals.calls).toBeGreaterThan(15_000);
  expect(readdirSync(sandbox.env.TMPDIR)).toHaveLength(1);

  await sandbox.stop();
  expect(readdirSync(sandbox.env.TMPDIR)).toEqual([]);
  expect(existsSync(sandbox.data)).toBe(false);
});

test("with no transcripts, the demo stands in until some come", async ({ sandbox, port, request }) => {
  await sandbox.start(port);
  expect(sandbox.output).toContain(`${sandbox.home}/.claude`);
  expect((await exportTotals(request)).isDemo).toBe(true);

  const { totals } = writeDemo(`${sandbox.home}/.claude`, { days: 1, scale: 0.2, lastDay: "2026-06-26" });
  await expect.poll(() => exportTotals(request), { timeout: 70_000 }).toMatchObject({ isDemo: false, raw: totals.raw });
});

test("an archive whose transcripts are gone is not replaced by the demo", async ({ sandbox, port, request }) => {
  const { totals } = writeDemo(sandbox.source, { days: 1, scale: 0.2, lastDay: "2026-06-26" });
  sandbox.run("sync");
  await sandbox.start(port, "--data", sandbox.data);
  expect(await exportTotals(request)).toMatchObject({ isDemo: false, raw: totals.raw });
});

test("what is saved while the demo stands in is kept, and nothing of the demo is", async ({ sandbox, port, page }) => {
  await sandbox.start(port, "--data", sandbox.data);
  await page.goto("/savings");
  await page.goto("/settings");
  await page.getByRole("checkbox", { name: /text of requests/ }).uncheck();
  await page
    .locator("form", { has: page.getByRole("checkbox", { name: /text of requests/ }) })
    .getByRole("button", { name: "Save" })
    .click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  const saved = () => JSON.parse(readFileSync(join(sandbox.data, "settings.json"), "utf8"));
  await expect(() => expect(saved()).toMatchObject({ storeRequestText: false, weeklyBudget: null })).toPass();

  const { totals } = writeDemo(`${sandbox.home}/.claude`, { days: 1, scale: 0.2, lastDay: "2026-06-26" });
  await expect.poll(() => exportTotals(page.request), { timeout: 70_000 }).toMatchObject({ raw: totals.raw });
  await expect.poll(() => readdirSync(sandbox.env.TMPDIR)).toEqual([]);
  const replayed = await (await page.request.get("/api/reports/savings.json?cache=1h")).text();
  expect(replayed).toBe(
    execFileSync(
      process.execPath,
      [sandbox.program, "report", "savings", "--cache", "1h", "--format", "json", "--data", sandbox.data],
      { env: sandbox.env, encoding: "utf8" },
    ),
  );
});

test("a fault in the settings file is named on every page, until it is mended", async ({ sandbox, port, page }) => {
  writeDemo(sandbox.source, { days: 1, scale: 0.2, lastDay: "2026-06-26" });
  await sandbox.serve(port);
  await page.goto("/tokens");
  writeFileSync(join(sandbox.data, "settings.json"), '{\n  "language": "fr",\n}');
  await expect(page.getByText(/settings\.json, line 2/)).toBeVisible();
  await expect.poll(() => sandbox.output).toContain("settings.json, line 2");
  writeFileSync(join(sandbox.data, "settings.json"), "{}");
  await expect(page.getByText(/settings\.json, line 2/)).toBeHidden();
});
