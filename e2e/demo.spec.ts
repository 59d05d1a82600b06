import { existsSync, readdirSync } from "node:fs";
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
