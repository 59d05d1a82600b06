import AxeBuilder from "@axe-core/playwright";
import { apiError, jobRun } from "@/test/job-runs";
import { expect, privateTest, test } from "./support/test";

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

test("the demo's job has a night that stands out, a failed one and a missed one", async ({ page }) => {
  await page.goto("/jobs");
  await page.getByRole("link", { name: /^Compare our competitors/ }).click();
  await expect(page.locator("#stand-outs")).toContainText("The stage Match the products grew the most");
  await expect(page.locator("#runs")).toContainText("Of 12 runs, 1 failed. The job also missed one run.");
  await expect(page.locator("#runs").getByRole("columnheader")).toContainText(["Fetch", "Match", "Check", "Write"]);
  await expect(page.locator("#models").getByRole("row", { name: /Fetch/ })).toContainText(/opus.*sonnet/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page
    .locator("#runs")
    .getByRole("row", { name: /Ended on an error/ })
    .getByRole("link")
    .first()
    .click();
  await expect(page.locator("#turn-1")).toContainText("Ended on an error");
  await page.goto("/sessions?search=competitors+prices");
  await expect(page.getByRole("row", { name: /Ended on an error/ })).toHaveCount(1);
});

privateTest(
  "a late job raises an alert, then fails, and is renamed and hidden at one address",
  async ({ page, sandbox, port }) => {
    sandbox.write(...[1, 2, 3, 4, 5, 6, 7].flatMap((days) => jobRun(hoursAgo(24 * days + 4))));
    await sandbox.serve(port);
    await page.goto("/jobs");
    const alerts = page.locator("#open-alerts");
    await alerts.getByRole("link", { name: "A job did not run" }).click();
    await expect(page.locator("#runs")).toContainText("Did not run");

    sandbox.write(...jobRun(hoursAgo(0.1), { stages: [], end: apiError }));
    await expect(alerts).toContainText("A job has failed");
    await expect(alerts).not.toContainText("did not run");

    await page.getByLabel(/^Name/).fill("<b>Digest</b>");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Digest</b>");
    await expect(alerts).toContainText("The job “<b>Digest</b>” has failed");

    await page.getByRole("checkbox", { name: "Hide this job" }).check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(alerts).toBeEmpty();
    await page.goto("/jobs");
    await page.getByText("One hidden job").click();
    await expect(page.getByRole("link", { name: "<b>Digest</b>" })).toBeVisible();
  },
);
