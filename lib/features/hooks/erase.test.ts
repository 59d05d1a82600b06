import { join } from "node:path";
import { expect, test } from "vitest";
import { bytesUnder } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { afterBash, HookClient, numberedLines } from "@/test/hook-client";

test("a forgotten project's outputs and agent names go, and no more of its outputs are set aside", () => {
  const rules = { enforce: true, offloadBytes: 4_000 };
  const client = new HookClient(rules);
  const sync = () => client.run(["sync", "--source", client.sandbox.source, "--data", client.data]);
  const longOutput = (word, session_id, cwd) => ({ ...afterBash(`${word}${numberedLines(3_000)}`), session_id, cwd });
  client.write(client.transcript, String(new Transcript({ cwd: "/w/private" }).user("Hello.").call()));
  client.write(join(client.data, "hooks/durations.json"), '{"CONFIDENTIAL-agent":1000}');
  client.send(longOutput("CONFIDENTIAL", "session-1", "/w/private"));
  client.send(longOutput("CONFIDENTIAL, with no transcript", "session-4", "/w/private/docs"));
  client.send(longOutput("ORDINARY", "session-2", "/w/shop"));
  sync();

  client.write(join(client.data, "settings.json"), JSON.stringify({ rules, forgottenProjects: ["/w/private", "/no"] }));
  expect(sync().stderr.match(/Nothing was forgotten for \S+/g)).toEqual(['Nothing was forgotten for "/no":']);
  expect(client.send(longOutput("CONFIDENTIAL", "session-3", "/w/private/docs"))).toBeNull();
  expect(bytesUnder(client.data).match(/CONFIDENTIAL|ORDINARY/g)).toEqual(["ORDINARY"]);
});
