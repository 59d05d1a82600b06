import type { Page } from "@playwright/test";
import { sumBy } from "@/lib/util/collections";
import { expect, test } from "./support/test";

const firstRow = (page: Page, section: string) => page.locator(`#${section} tbody tr`).first();

async function rowsBehind(page: Page, section: string) {
  const href = (await page.locator(`#${section} a[download]`).getAttribute("href")) as string;
  return (await page.request.get(href.replace(".csv", ".json"))).json();
}

test("the kinds add up to what the demo metered, and each explains itself", async ({ page, demo }) => {
  await page.goto("/context");
  const kinds = await rowsBehind(page, "kinds");
  expect(sumBy(kinds, (kind) => kind.raw)).toBeCloseTo(demo.totals.raw, 0);

  const raw = Object.fromEntries(kinds.map((row) => [row.kind, row.raw]));
  const share = Math.round((100 * raw.tool_result) / (demo.totals.raw - raw.output - raw.side_call));
  await expect(page.locator("#reach")).toContainText(`could reach ~${share}% of the input`);
  await expect(page.locator("#kinds")).toContainText("is unexplained");
  await expect(page.locator("#weekly .bars").first()).toBeAttached();

  await page.getByText("What each part means").click();
  await page.locator("#kinds details").getByRole("link", { name: "Cache misses" }).click();
  await expect(page).toHaveURL("/context/cache");
});

test("a ranking's row opens its occurrences, and each of those its turn", async ({ page }) => {
  await page.goto("/context?agent=main");
  await page.getByRole("navigation", { name: "Rank by" }).getByRole("link", { name: "Command" }).click();
  await expect(page.locator("#rereads")).toContainText("what commands brought in");
  const [{ name, times }] = await rowsBehind(page, "rereads");
  await firstRow(page, "rereads").getByRole("link", { name }).click();
  await expect(page.locator("#occurrences")).toContainText(`${name}: ${times.toLocaleString("en")} times`);

  await firstRow(page, "occurrences").getByRole("link").click();
  await expect(page).toHaveURL(/\/sessions\/[\w-]+\?agent=main&.*turn=\d+/);
  await expect(page.locator("main")).not.toContainText("This view cannot be shown");
});

test("the reader sets what counts as a large file, and follows one file's length", async ({ page }) => {
  await page.goto("/context/waste");
  await page.getByLabel("Threshold, in lines").fill("1000");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator("#whole")).toContainText("of more than 1,000 lines");

  await firstRow(page, "whole").getByRole("link").click();
  await expect(page.locator("#length .dots circle").first()).toBeAttached();
  const reads = await rowsBehind(page, "occurrences");
  expect(Math.min(...reads.map((read) => read.file_lines))).toBeGreaterThan(1000);
});

test("a cause of cache misses opens its calls", async ({ page }) => {
  await page.goto("/context/cache");
  const { misses } = (await rowsBehind(page, "causes")).find(({ cause }) => cause === "pause");
  await page.locator("#causes").getByRole("link", { name: "A pause longer than the cache lasts" }).click();
  await expect(page.locator("#misses")).toContainText(`${misses.toLocaleString("en")} calls. Each row opens its call.`);
});

test("context sizes cover the calls above a threshold, and every compaction", async ({ page, demo }) => {
  await page.goto("/context/size?threshold=10");
  const bins = await rowsBehind(page, "distribution");
  const share = Math.round((100 * sumBy(bins, (bin) => bin.large_calls)) / demo.totals.calls);
  await expect(page.locator("#large")).toContainText(`${share}% of calls had a context above 10% of the window`);
  await expect(page.locator("#compactions")).toContainText(`${demo.totals.compactions} compactions`);
});

test("the prefix that was cut is noticed as it grows back", async ({ page }) => {
  await page.goto("/context/prefix");
  await expect(page.getByRole("note").filter({ hasText: "A prefix is growing back" })).toContainText("is back at");
  await expect(page.locator("#parts")).toContainText("Instruction files");
});

test("bad input and an empty filter get a clear message", async ({ page }) => {
  await page.goto("/context/size?threshold=200");
  await expect(page.locator("main")).toContainText("is not a whole number from 1 to 100");
  await page.goto("/context/occurrences?by=file&name=<b>none</b>");
  await expect(page.locator("#occurrences")).toContainText("<b>none</b>");
  await page.goto("/context?project=none");
  await expect(page.locator("main")).toContainText("No calls match this filter");
});

test("a cost that leaves out unpriced calls reads as a minimum, by kind and by week", async ({ page }) => {
  await page.goto("/context?unit=cost");
  await page.getByText("What each part means").click();
  await expect(page.locator("#kinds details tbody tr").first()).toContainText("≥");
  await page.locator("#weekly").getByText("Show as table").click();
  const weeks = page.locator("#weekly tbody tr");
  await expect(weeks.filter({ hasText: "≥" }).first()).toBeVisible();
  await expect(weeks.filter({ hasNotText: "≥" }).first()).toBeVisible();
});
