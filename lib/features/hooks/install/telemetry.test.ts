import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HookClient } from "@/test/hook-client";

function setUp(settings) {
  const client = new HookClient({});
  const path = join(client.home, ".claude/settings.json");
  client.write(path, JSON.stringify(settings));
  const hook = (...args) => client.run(["hook", ...args, "--data", client.data]);
  return { client, path, hook, env: () => JSON.parse(readFileSync(path, "utf8")).env };
}

test("telemetry is set up when asked for, kept by a later install, and taken out whole", () => {
  const { hook, env } = setUp({ env: { EDITOR: "vi" } });
  hook("install");
  expect(env()).toEqual({ EDITOR: "vi" });
  expect(hook("install", "--telemetry").stdout).toContain("+ Telemetry: http://127.0.0.1:7171/v1/logs");
  hook("install", "--telemetry", "--port", "8000");
  expect(hook("install").stdout).toContain("Nothing to change");
  expect(env()).toMatchObject({
    CLAUDE_CODE_ENABLE_TELEMETRY: "1",
    OTEL_LOGS_EXPORTER: "otlp",
    OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: "http/json",
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: "http://127.0.0.1:8000/v1/logs",
  });
  expect(hook("install", "--telemetry", "--port", "http").stderr).toContain("--port");
  hook("uninstall");
  expect(env()).toEqual({ EDITOR: "vi" });
});

test.each([
  { OTEL_EXPORTER_OTLP_ENDPOINT: "https://collector.example.com" },
  { OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: "http://127.0.0.1:7171/v1/logs" },
  { OTEL_METRICS_EXPORTER: "otlp" },
])("%j is left alone, from any scope", (theirs) => {
  const { hook, env } = setUp({ env: theirs });
  for (const scope of ["user", "local"]) {
    const { stdout } = hook("install", "--telemetry", "--scope", scope);
    expect(stdout).toContain(`you already set ${Object.keys(theirs)[0]}`);
    expect(stdout).not.toContain("+ Telemetry");
  }
  hook("uninstall");
  expect(env()).toEqual(theirs);
});

test("an endpoint that the user has changed is theirs", () => {
  const { client, path, hook, env } = setUp({});
  hook("install", "--telemetry");
  const changed = { ...env(), OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: "https://collector.example.com/v1/logs" };
  client.write(path, JSON.stringify({ env: changed }));
  hook("install", "--telemetry");
  hook("uninstall");
  expect(env()).toEqual(changed);
});
