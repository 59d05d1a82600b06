import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Transcript } from "@/test/claude-lines";
import { expect, privateTest as test } from "./support/test";

test.use({ locale: "fr-FR" });

test("costs follow the currency and meet the plan's price, while exports stay in dollars", async ({
  page,
  sandbox,
  port,
}) => {
  // Sonnet's output costs $15 a million tokens.
  const call = { input: 0, write: 0, read: 0, output: 4e6 };
  sandbox.write(new Transcript({ start: "2026-04-01T12:00:00Z" }).user("Go").call(call));
  await sandbox.serve(port);
  await page.goto("/settings", { waitUntil: "networkidle" });
  const form = page.locator("#money");
  const save = async (answer) => {
    await form.getByRole("button", { name: "Enregistrer" }).click();
    await expect(form.getByRole("status")).toContainText(answer);
  };
  await form.locator("[name=code]").selectOption("EUR");
  await save("supérieur à zéro");
  await form.locator("[name=perDollar]").fill("0,92");
  await form.locator("[name=claude-code]").fill("$20");
  await save("Saisissez le montant en EUR");
  await form.locator("[name=claude-code]").fill("18,40 €");
  await save("Enregistré");
  await expect(form.locator("[name=claude-code]")).toHaveValue("18,4");

  await page.goto("/tokens?from=2026-04-01&to=2026-04-30&unit=cost&grain=day");
  await expect(page.locator("[data-stat=cost] dd").first()).toHaveText("55,20 €");
  await expect(page.locator("[data-plan]")).toContainText("Votre forfait Claude Code à 18,40 € vous a apporté 55,20 €");
  await expect(page.locator("#breakdown figure")).toContainText("60 €");
  for (const path of ["/tokens", "/sessions", "/context", "/review"]) {
    await page.goto(`${path}?unit=cost`);
    await expect(page.getByRole("main")).toContainText("€");
    await expect(page.getByRole("main")).not.toContainText("$");
  }
  expect(JSON.parse(sandbox.run("report", "totals", "--format", "json"))[0].cost_usd).toBe(60);
});

test("a budget keeps the currency that it was typed in", async ({ page, context, sandbox, port }) => {
  sandbox.write(new Transcript({ start: "2026-04-01T12:00:00Z" }).user("Go").call());
  const settings = { currency: { code: "EUR", perDollar: 0.9 }, weeklyBudget: { unit: "cost", amount: 100 } };
  mkdirSync(sandbox.data, { recursive: true });
  writeFileSync(join(sandbox.data, "settings.json"), JSON.stringify(settings));
  await sandbox.serve(port);
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => tab.goto("/settings", { waitUntil: "networkidle" })));
  const enter = async (tab, name, text) => {
    await tab.locator(`[name=${name}]:visible`).fill(text);
    await tab.keyboard.press("Enter");
    await expect(tab.locator(`form:has([name=${name}]:visible)`).getByRole("status")).toHaveText("Enregistré.");
  };
  const [daily, weekly] = ["dailyBudget", "weeklyBudget"].map((name) => page.locator(`[name=${name}]`));
  await expect(weekly).toHaveValue("90");
  await enter(page, "dailyBudget", "20");

  await enter(other, "perDollar", "0,8");
  await expect(weekly).toHaveValue("80");
  await expect(daily).toHaveValue("20");

  // Euros that were typed and not saved must not turn into dollars.
  await weekly.fill("500");
  await other.locator("select[name=code]").selectOption("USD");
  await enter(other, "perDollar", "");
  await expect(weekly).toHaveValue("100");
  await expect(daily).toHaveValue("22,22");
});
