import { Transcript } from "@/test/claude-lines";
import { failAgain, usualTurns, work } from "@/test/troubled-work";
import { webhookReceiver } from "@/test/webhook-receiver";
import { expect, privateTest } from "./support/test";

const test = privateTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webhook: async ({}, use) => {
    const webhook = await webhookReceiver();
    await use(webhook);
    webhook.close();
  },
});

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const justBegun = () => work(new Transcript({ start: minutesAgo(1) }).user("Rewrite the checkout."), 2);

async function saveAddress(page, address) {
  const field = page.getByLabel(/webhook address/i);
  await field.fill(address);
  await field.press("Enter");
  return field.locator("xpath=ancestor::form").getByRole("status");
}

test("a session grows from Now to an alert and a webhook, and the alert closes by itself", async ({
  page,
  sandbox,
  port,
  webhook,
}) => {
  const lines = justBegun();
  sandbox.write(usualTurns(40, { start: minutesAgo(600) }), lines);
  const address = await sandbox.serve(port);
  await page.goto("/settings");
  await page.getByLabel("This dashboard’s address").fill(address);
  await expect(await saveAddress(page, webhook.url)).toHaveText("Saved.");

  await page.goto("/now");
  const banner = page.locator("#open-alerts");
  await expect(page.getByRole("main")).toContainText("Rewrite the checkout.");
  await expect(banner).toBeEmpty();
  sandbox.write(work(lines, 18));
  await expect(banner).toContainText("It has used 10 times as much: $0.17 in 20 calls.");
  await expect.poll(() => webhook.received).toHaveLength(1);
  expect(webhook.received[0].body).toMatchObject({ kind: "runaway", link: `${address}/sessions/session-1?turn=1` });
  expect(JSON.stringify(webhook.received)).not.toContain("checkout");

  await page.goto("about:blank");
  await sandbox.stop();
  await sandbox.serve(port);
  await page.goto("/tokens");
  sandbox.write(work(lines, 4));
  await expect(banner).toContainText("in 24 calls");
  await banner.getByRole("link", { name: "A turn is running far beyond your usual" }).click();
  await expect(page.locator("#turn-1 a").first()).toHaveAttribute("aria-expanded", "true");

  sandbox.write(lines.call());
  await expect(banner).toBeEmpty();
  await page.goto("/now");
  await expect(page.locator("#alerts")).toContainText("One alert in the last seven days, and none is still open.");
  expect(webhook.received).toHaveLength(1);
});

test("the webhook is checked, tested and removed, and its address is never shown again", async ({
  page,
  sandbox,
  port,
  webhook,
}) => {
  sandbox.write(usualTurns(1));
  await sandbox.serve(port);
  await page.goto("/settings");
  await expect(await saveAddress(page, "ntfy.sh/topic")).toContainText("not an address that starts with https://");
  await expect(await saveAddress(page, webhook.url)).toHaveText("Saved.");
  await expect(page.getByLabel("New webhook address")).toHaveValue("");
  await expect(await saveAddress(page, "")).toHaveText("Saved.");
  expect(await (await page.request.get("/settings")).text()).not.toContain("s3cret");

  const section = page.locator("#webhook");
  webhook.statuses.push(404);
  await section.getByRole("button", { name: "Send a test" }).click();
  await expect(section).toContainText("The webhook refused the message (HTTP 404).");
  await section.getByRole("button", { name: "Send a test" }).click();
  await expect(section).toContainText("The webhook took the test.");
  expect(webhook.received[1]).toMatchObject({ path: "/hooks/s3cret-path", body: { title: "A test from tokentab" } });

  await section.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(section).not.toContainText("Alerts are sent to");
});

test("tabs in the background notify once, and a hidden alert stays on Now", async ({
  page,
  context,
  sandbox,
  port,
}) => {
  const lines = justBegun();
  sandbox.write(lines);
  await sandbox.serve(port);
  const shown = [];
  await context.grantPermissions(["notifications"]);
  await context.exposeFunction("onNotification", (title) => shown.push(title));
  await context.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.Notification = class extends Notification {
      constructor(title, options) {
        super(title, options);
        window.onNotification(title);
      }
    };
  });
  await (await context.newPage()).goto("/tokens");
  await page.goto("/settings");
  await page.getByLabel("Notify me in this browser").click();
  await expect(page.getByLabel("Notify me in this browser")).toBeChecked();

  sandbox.write(failAgain(lines, 5));
  await expect.poll(() => shown).toEqual(["A session is going round in circles (shop)"]);
  sandbox.write(failAgain(lines, 1));
  await page.goto("/now");
  await page.locator("#open-alerts").getByRole("button", { name: "Hide" }).click();
  await expect(page.locator("#open-alerts")).toBeEmpty();
  await expect(page.locator("#alerts")).toContainText("one is still open");
  expect(shown).toHaveLength(1);
});
