import { once } from "node:events";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Transcript, toolUse } from "@/test/claude-lines";
import { ClientProcess, minutesAgo } from "@/test/process-file";
import { expect, privateTest as test } from "./support/test";

const THREE_DOLLARS = { input: 0, write: 0, read: 0, output: 200_000 };

function begun(session, request, minutes = 2) {
  return new Transcript({ session, start: minutesAgo(minutes) }).user(request).call();
}

test("Now follows a session as it works, waits and is killed", async ({ page, sandbox, port }) => {
  const cart = begun("cart", "Fix the <b>cart</b>.");
  sandbox.write(cart, begun("menu", "Redo the menu.", 1));
  const [client, other] = ["cart", "menu"].map((session) => new ClientProcess(sandbox.source, session).say("busy"));
  const append = (lines) => appendFileSync(join(sandbox.source, lines.path), `${JSON.stringify(lines.lines.at(-1))}\n`);
  await sandbox.serve(port);
  await page.goto("/now");
  const row = page.getByRole("listitem", { name: "Fix the <b>cart</b>." });
  const header = page.getByRole("banner");
  await expect(row).toContainText("Working");
  await expect(row.locator("[data-figure=context]")).toContainText("6.01k");
  await expect(row.locator("[data-figure=cache]")).toContainText("then ~$0.02 to resume");
  await expect(header).toContainText("2 running");

  const search = { content: [toolUse("Grep", { pattern: "total" })] };
  sandbox.write(
    cart
      .subagent("helper")
      .user("Find the totals.")
      .call({ ...THREE_DOLLARS, ...search }),
  );
  await expect(row.getByRole("list", { name: "Running sub-agents" })).toContainText(/Find the totals.*\$3\.00/);
  await expect(row.locator("[data-figure=cost]")).toContainText("$3.01");

  append(cart.call({ content: [toolUse("Bash", { command: "rm -r build" })] }));
  await expect(row).toContainText("rm -r build");
  client.say("waiting", { waitingFor: "permission prompt" });
  await expect(page.locator("#live li").first()).toContainText(/Waiting for your permission.*Fix the/);
  await expect(header).toContainText("1 waiting 1 running");
  await expect(page).toHaveTitle("(1) Now · tokentab");

  await page.goto("/sessions");
  await expect(page.getByRole("row", { name: /Fix the/ })).toContainText("Waiting for your permission");
  await header.getByRole("link", { name: /1 waiting/ }).click();
  await client.kill();
  await expect(page.locator("#live li")).toHaveText([/Redo the menu/]);
  await other.kill();
  await expect(page.locator("#live")).toContainText("Nothing is running");
  await expect(header).not.toContainText("running");
  await page
    .locator("#live")
    .getByRole("link", { name: /Fix the|Redo the/ })
    .click();
  await expect(page).toHaveURL(/\/sessions\/(cart|menu)/);
});

test.describe("on a French phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, locale: "fr-FR" });

  test("a session known only by its calls says so, and nothing overflows", async ({ page, sandbox, port }) => {
    const long = toolUse("Bash", { command: `echo ${"long".repeat(80)}` });
    sandbox.write(begun("cart", "Répare".repeat(50)).call({ content: [long] }));
    await sandbox.serve(port);
    await page.goto("/now");
    await expect(page.locator("#live li")).toContainText(/Active récemment.*d’après ses appels/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a demo that stands in has sessions under way, and sends their alerts nowhere", async ({
  page,
  sandbox,
  port,
}) => {
  let posts = 0;
  const webhook = createServer((_, response) => response.end(String(++posts)))
    .listen(0, "127.0.0.1")
    .unref();
  await once(webhook, "listening");
  const webhookUrl = `http://127.0.0.1:${(webhook.address() as { port: number }).port}`;
  mkdirSync(sandbox.data);
  writeFileSync(join(sandbox.data, "settings.json"), JSON.stringify({ webhookUrl }));
  await sandbox.start(port, "--data", sandbox.data);
  await page.goto("/now");
  await expect(page.locator("#today")).toContainText("A usual day");
  await expect(page.locator("#live li").first()).toContainText("Waiting for your permission");
  await expect(page.getByText("A session is waiting for your permission").first()).toBeVisible();
  await expect(page.getByText("A session is going round in circles").first()).toBeVisible();
  await expect(page.locator("#plan")).toContainText("%");
  const agents = page.getByRole("list", { name: "Running sub-agents" }).first();
  await expect(agents).not.toHaveText(await agents.textContent());
  expect(posts).toBe(0);
  webhook.close();
});

test("a context is measured against the window that the user has set", async ({ page, sandbox, port }) => {
  mkdirSync(sandbox.data);
  writeFileSync(join(sandbox.data, "settings.json"), JSON.stringify({ contextWindow: 7000 }));
  sandbox.write(begun("cart", "Fix the cart."));
  await sandbox.serve(port);
  await page.goto("/now");
  await expect(page.locator("[data-figure=context]")).toContainText("86% of 7kNearly full");
});
