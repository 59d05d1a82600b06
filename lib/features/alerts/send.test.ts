import { expect, onTestFinished, test } from "vitest";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { failAgain } from "@/test/troubled-work";
import { webhookReceiver } from "@/test/webhook-receiver";
import { raiseAlerts } from "./raise";
import { sendAlerts } from "./send";
import { postToWebhook } from "./webhook";

const MESSAGE = { id: "1", kind: "test", title: "Title", detail: "Detail.", link: null };

async function receiver(...statuses) {
  const webhook = await webhookReceiver(...statuses);
  onTestFinished(webhook.close);
  return webhook;
}

async function looping(webhookUrl, cwd) {
  const lines = failAgain(new Transcript({ cwd }).user("Deploy the merger plan."), 5);
  const archive = new TestArchive({ webhookUrl, dashboardUrl: "https://tab.example/" }).write(lines);
  const { settings } = await archive.sync();
  const after = (seconds) => ({ settings, zone: "UTC", now: lines.at + seconds * 1000 });
  raiseAlerts(archive.db, after(0));
  return { archive, sendAfter: (seconds) => sendAlerts(archive.db, after(seconds)) };
}

test("an alert is sent once, across a restart, with a link and no request or command", async () => {
  const { url, received } = await receiver();
  const { archive, sendAfter } = await looping(url);
  await Promise.all([sendAfter(0), sendAfter(0)]);
  archive.restart();
  await sendAfter(120);
  expect(received).toHaveLength(1);
  expect(received[0].body.text.split("\n")).toEqual([
    "A session is going round in circles (shop)",
    "The same Bash call has failed 5 times, which has cost $0.04.",
    "https://tab.example/sessions/session-1?turn=1",
  ]);
  expect(JSON.stringify(received)).not.toMatch(/merger|deploy/i);
});

test("a failure is tried again after longer and longer pauses", async () => {
  const { url, received } = await receiver(500, 429);
  const { sendAfter } = await looping(url);
  const faults = [];
  for (const seconds of [0, 2, 10, 30, 50, 200]) faults.push([await sendAfter(seconds), received.length]);
  expect(faults).toEqual([
    ["HTTP 500", 1],
    [null, 1],
    ["HTTP 429", 2],
    [null, 2],
    [null, 3],
    [null, 3],
  ]);
});

test("a project's name stays text in Slack and in Discord", async () => {
  const { url, received } = await receiver();
  await (await looping(url, "/work/<!here> @everyone [a](b)")).sendAfter(0);
  expect(received[0].body).toMatchObject({
    text: expect.stringContaining("(&lt;!here&gt; @everyone [a](b))"),
    mrkdwn: false,
    content: expect.stringContaining("(\\<!here\\> @everyone \\[a\\](b))"),
    allowed_mentions: { parse: [] },
  });
});

test("a redirect is not followed, silence times out, and no reason holds the address", async () => {
  const { url, received, close } = await receiver(307, 0);
  expect(await postToWebhook(url, MESSAGE)).toBe("HTTP 307");
  expect(received).toHaveLength(1);
  expect(await postToWebhook(url, MESSAGE, 50)).toBe("ETIMEDOUT");
  close();
  expect(await postToWebhook(url, MESSAGE)).toMatch(/^[A-Z_]+$/);
});

test("a login in the address is sent as one", async () => {
  const { url, received } = await receiver();
  expect(await postToWebhook(url.replace("//", "//ana:p%40ss@"), MESSAGE)).toBeNull();
  expect(received[0].headers.authorization).toBe(`Basic ${btoa("ana:p@ss")}`);
});
