import type { Locator, Page } from "@playwright/test";
import { VIEWS_AND_LISTS, withQuery } from "./support/addresses";
import { expect, test } from "./support/test";

async function rowsBehind(section: Locator): Promise<Record<string, number>[]> {
  const href = (await section.locator("a[download]").first().getAttribute("href")) as string;
  return (await section.page().request.get(href.replace(".csv", ".json"))).json();
}

async function paramsOfLinks(page: Page, start: string): Promise<URLSearchParams[]> {
  const hrefs = await page
    .locator(`main a[href^="${start}"]`)
    .evaluateAll((links) => links.map((link) => (link as HTMLAnchorElement).search));
  return hrefs.map((search) => new URLSearchParams(search));
}

test("every page hands its filter to its sessions and its CSVs", async ({ page }) => {
  let links = 0;
  // Now takes no filter.
  for (const path of VIEWS_AND_LISTS.filter((address) => address !== "/now")) {
    await page.goto(withQuery(path, "client=claude-code&unit=weighted"));
    for (const params of await paramsOfLinks(page, "/sessions/")) {
      expect([path, params.get("client"), params.get("unit")]).toEqual([path, "claude-code", "weighted"]);
      links++;
    }
    for (const params of await paramsOfLinks(page, "/api/reports/")) {
      expect([path, params.get("client"), params.has("unit")]).toEqual([path, "claude-code", true]);
    }
  }
  expect(links).toBeGreaterThan(100);
});

test("under an agent, the count of requests is that of the list that it opens", async ({ page }) => {
  await page.goto("/tokens?agent=Explore");
  const count = page.locator('main a[href^="/requests"]').first();
  const shown = (await count.innerText()).trim();
  expect(Number(shown)).toBeGreaterThan(0);
  const weeks = await rowsBehind(page.locator("#requests"));
  expect(weeks.reduce((sum, week) => sum + (week.requests_involved ?? 0), 0)).toBe(Number(shown));

  await count.click();
  await expect(page.getByText("largest come first")).toContainText(`${shown} requests`);
  await page.locator("#requests tbody a").first().click();
  await expect(page.getByText("A session is shown whole here")).toBeVisible();
  await expect(page.locator("header").getByRole("link", { name: "Tokens" })).toHaveAttribute("href", /agent=Explore/);
});

test("a list's CSV holds the rows that the list counts, whatever narrows it", async ({ page }) => {
  const lists = {
    "#misses": "/context/cache?pause=1h",
    "#runs": "/runs?group=launches&agent=Explore&unit=raw",
    "#before": "/limits?project=nowhere",
  };
  for (const [id, path] of Object.entries(lists)) {
    await page.goto(path);
    const rows = await rowsBehind(page.locator(id));
    await expect(page.locator(`${id} p`).first()).toContainText(new RegExp(`^\\D*${rows.length}\\b`));
  }
});
