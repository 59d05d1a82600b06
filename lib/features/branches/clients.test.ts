import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";
import { CopilotSession, copilotUsage } from "@/test/copilot-lines";
import { Chat, geminiToolCall } from "@/test/gemini-lines";
import { OPENCODE_PATH, OpenCodeStore, opencodeTokens, toolPart } from "@/test/opencode-rows";
import { PiSession } from "@/test/pi-lines";

const command = "git commit -am Cart && git push && gh pr create --fill";
const OUTPUT = "[cart 4fc7a9e] Cart\n 1 file changed\nhttps://git.example.com/acme/shop/pull/7\n";
const DIFF = "--- cart.js\n+++ cart.js\n@@ -1,2 +1,3 @@\n a\n-b\n+c\n+d\n";

function codex() {
  const changes = { "/work/shop/cart.js": { type: "update", unified_diff: DIFF } };
  const rollout = new Rollout("a", undefined, { git: { branch: "cart" } })
    .turn("turn-1", "Go.")
    .item("custom_tool_call", { call_id: "patch", name: "exec", input: "await tools.apply_patch(patch)" })
    .event("patch_apply_end", { call_id: "exec-1", success: true, changes })
    .event("item_completed", { item: { type: "FileChange", id: "exec-1", status: "completed", changes } })
    .result("patch", "Script completed")
    .count({ input: 100, output: 10 })
    .tool("ship", "shell_command", { command })
    .result("ship", JSON.stringify({ output: OUTPUT, metadata: { exit_code: 0 } }))
    .count({ input: 200, output: 10 });
  return archiveOf(rollout);
}

function copilot() {
  const log = new CopilotSession("a").add("session.context_changed", { branch: "cart" });
  log.ask("Go.", () => {
    log.tool(copilotUsage(1000), "edit", { path: "cart.js", old_str: "b", new_str: "c\nd" }, "Done.");
    log.tool(copilotUsage(2000), "bash", { command }, OUTPUT);
  });
  return archiveOf(log);
}

function gemini() {
  const resultDisplay = { diffStat: { model_added_lines: 2, model_removed_lines: 1 } };
  const chat = new Chat("a")
    .user("u", "Go.")
    .reply("r", "", { input: 100, output: 10 })
    .tool("r", {
      ...geminiToolCall("1", "write_file", { file_path: "cart.js", content: "a\nc\nd" }, ""),
      resultDisplay,
    })
    .reply("s", "", { input: 200, output: 10 })
    .tool("s", geminiToolCall("2", "run_shell_command", { command }, `Output: ${OUTPUT}`));
  return archiveOf(chat);
}

function opencode() {
  const filediff = { additions: 2, deletions: 1 };
  const store = new OpenCodeStore()
    .session("ses_a")
    .user("ses_a", "Go.")
    .reply("ses_a", opencodeTokens(100), [toolPart("1", "edit", { filePath: "cart.js" }, "Done.", { filediff })])
    .reply("ses_a", opencodeTokens(200), [toolPart("2", "bash", { command }, OUTPUT)]);
  return new TestArchive().append(OPENCODE_PATH, store.fork("ses_a", "ses_b").writes);
}

function pi() {
  const usage = { input: 100, output: 40, cacheRead: 0, cacheWrite: 0 };
  const session = new PiSession("a")
    .user("Go.")
    .tool(usage, "edit", { path: "cart.js" }, "Done.", { details: { diff: " 1 a\n-2 b\n+2 c\n+3 d" } })
    .tool(usage, "bash", { command }, OUTPUT);
  return archiveOf(session, session.clone("b", "2026-10-02T09:00:00.000Z"));
}

test.each([
  [codex, "cart"],
  [copilot, "cart"],
  [gemini, "(none)"],
  [opencode, "(none)"],
  [pi, "(none)"],
])("%o records an edit, a commit and a pull request", async (worked, branch) => {
  const archive = worked();
  const work = { branch, calls: 2, commits: 1, lines_added: 2, lines_removed: 1 };
  expect(await archive.report("branches")).toMatchObject([{ ...work, pull_requests: 1 }]);
  expect(await archive.report("pull-requests")).toMatchObject([{ ...work, url: expect.stringMatching(/pull\/7$/) }]);
});
