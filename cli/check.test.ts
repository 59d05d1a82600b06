import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "@/test/claude-lines";
import { Sandbox } from "@/test/sandbox";
import { failAgain } from "@/test/troubled-work";
import { webhookReceiver } from "@/test/webhook-receiver";

test("check exits with 2 while an alert is open, and processes that overlap send it once", {
  timeout: 60_000,
}, async () => {
  const [sandbox, webhook] = [new Sandbox(), await webhookReceiver()];
  onTestFinished(() => Promise.all([sandbox.remove(), webhook.close()]));
  const run = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [sandbox.program, ...sandbox.flags, ...args], { env: sandbox.env }, (error, stdout) =>
        resolve({ code: error?.code ?? 0, stdout }),
      );
    });
  const lines = new Transcript({ start: new Date(Date.now() - 30_000).toISOString() }).user("Deploy.");
  sandbox.write(failAgain(lines, 2));
  expect(await run("check")).toEqual({ code: 0, stdout: "" });
  expect((await run("check", "--tz", "Nowhere")).code).toBe(1);

  writeFileSync(join(sandbox.data, "settings.json"), JSON.stringify({ webhookUrl: webhook.url }));
  sandbox.write(failAgain(lines, 3));
  const [checked, , , report] = await Promise.all([
    run("check"),
    run("sync"),
    run("check"),
    run("report", "alerts", "--format=json"),
  ]);
  const text =
    "A session is going round in circles (shop). The same Bash call has failed 5 times, which has cost $0.04.";
  expect(checked).toEqual({ code: 2, stdout: `loop: ${text}\n` });
  expect(JSON.parse(report.stdout)).toMatchObject([{ kind: "loop", open: true, session: "session-1", text }]);
  expect(webhook.received).toHaveLength(1);

  sandbox.write(lines.call());
  expect(await run("check")).toEqual({ code: 0, stdout: "" });
});
