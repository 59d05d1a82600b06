import { workdays } from "@/test/daily-work";
import { expect, privateTest, test } from "./support/test";

test("the demo's experiment gives a saving, a success rate and a cost per success", async ({ page }) => {
  await page.goto("/changes");
  await page.getByRole("link", { name: "Compare sessions" }).click();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page).toHaveURL(/a-label=read\+whole\+files&b-label=search\+first$/);
  await expect(page.locator("#success")).toContainText(
    "11 of 12 passed in set A, and 10 of 12 in set B. Cannot tell yet",
  );
  await expect(page.locator("#success")).toContainText(/a success cost \$[\d.]+ in A and \$[\d.]+ in B/);
  await expect(page.locator("#outcome")).toContainText("It is lower");
  const csv = await page.request.get(await page.locator("#success a[download]").getAttribute("href"));
  expect(await csv.text()).toContain("b,12,12,10,0.833333");
});

test("compares two periods of a job, and two branches", async ({ page }) => {
  await page.goto("/changes/compare");
  await page.getByRole("link", { name: "Two periods of a job" }).click();
  const nightly = await page.locator("[name=job] option", { hasText: "Collect" }).getAttribute("value");
  await page.locator("[name=job]").selectOption(nightly);
  await page.getByLabel("Set A, from").fill("2026-12-01");
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.locator("#sets [role=status]")).toContainText("is after");
  await page.getByLabel("Set A, from").fill("2026-09-07");
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.locator("#outcome")).toContainText("B · Sep 21");
  await expect(page.locator("#members tbody tr").first()).toContainText("Nightly market digest");

  await page.getByRole("link", { name: "Two branches" }).click();
  await expect(page.locator("#outcome")).toBeHidden();
  await page.locator("[name=a-branch]").selectOption("main");
  await page.locator("[name=b-branch]").selectOption({ index: 1 });
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.locator("#outcome")).toContainText("A · main");
});

privateTest("labels a search, one session and a script's, then marks them", async ({ page, sandbox, port }) => {
  sandbox.write(
    ...workdays(6, (index) => [index < 3 ? 10_000 : 5000, { request: index < 3 ? "Long way" : "Short way" }]),
  );
  await sandbox.serve(port);
  await page.goto("/changes/compare");
  await expect(page.locator("#sets")).toContainText("This needs two labels");

  await page.goto("/sessions?search=long");
  await page.getByText("Label these 3 sessions").click();
  await page.getByLabel("New label").fill(" <long> & slow ");
  await page.getByRole("button", { name: "Label all 3" }).click();
  await expect(page.locator("#sessions tbody .badge")).toHaveText(Array(3).fill("<long> & slow"));

  await page.goto("/sessions/shop-3");
  await page.getByLabel("New label").fill("short");
  await page.getByRole("button", { name: "Add a label" }).click();
  await page.getByRole("radio", { name: "Failed" }).check();
  await page.locator("[data-label=short] a").click();
  await expect(page.locator("#sessions tbody .badge")).toHaveText(["short", "Failed"]);
  sandbox.run("label", "short", "shop-4", "shop-5");
  await expect(page.locator("#sessions tbody tr")).toHaveCount(3);

  await page.goto("/changes/compare");
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.locator("#success")).toContainText("No session of set A is marked yet");
  await page.getByRole("radio", { name: "Passed" }).first().check();
  await expect(page.locator("#success")).toContainText("1 of 1 passed in set A, and 0 of 1 in set B. Cannot tell yet");
  await expect(page.locator("#success")).toContainText(/could be 5(\.5)?% to 100%/);
  sandbox.run("mark", "failed", "shop-0");
  await expect(page.getByRole("radio", { name: "Failed" }).first()).toBeChecked();

  await page.goto("/sessions");
  await page.getByText("Label these 6 sessions").click();
  await page.locator("[data-label=short]").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("alertdialog").or(page.getByRole("dialog"))).toContainText("off 3 sessions?");
  await page.locator("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.locator("[data-label=short]")).toBeHidden();
});
