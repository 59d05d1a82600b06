import { describe, expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, text, toolUse } from "@/test/claude-lines";

const COMMAND = "<command-message>review</command-message>\n<command-name>/review</command-name>";

async function counts(transcript) {
  const { requests, scripted_requests } = await archiveOf(transcript).totals();
  return [requests, scripted_requests];
}

describe("a line before a call", () => {
  test.each([
    ["typed text", "Fix it.", {}, [1, 0]],
    ["a paste", '\n\n<pasted_content id="1">trace</pasted_content>', {}, [1, 0]],
    ["a picture alone", [{ type: "image", source: {} }], {}, [1, 0]],
    ["text after an editor's note", [text("<ide_opened_file>a.ts</ide_opened_file>"), text("Why?")], {}, [1, 0]],
    ["a reminder alone", "<system-reminder>Be brief.</system-reminder>", {}, [0, 0]],
    ["a slash command", COMMAND, {}, [1, 0]],
    ["a notification", "<task-notification><task-id>1</task-id></task-notification>", {}, [0, 0]],
    [
      "a notification that a script queued",
      "Done",
      { origin: { kind: "task-notification" }, promptSource: "sdk" },
      [0, 0],
    ],
    ["another agent's message", "<teammate-message from='a'>Hi</teammate-message>", {}, [0, 0]],
    ["a scheduled wake-up", "Check the build.", { isMeta: true, turnOrigin: "scheduled" }, [0, 0]],
    ["an interruption", "[Request interrupted by user]", {}, [0, 0]],
    ["shell mode", "<bash-input>ls</bash-input>", { turnOrigin: "human" }, [0, 0]],
    ["shell output", "<bash-stdout>a</bash-stdout>", { turnOrigin: "human" }, [0, 0]],
    ["a summary", "This session is being continued from before.", {}, [0, 0]],
    ["a script's prompt", "Nightly run.", { promptSource: "sdk" }, [0, 1]],
    ["a script's prompt without provenance", "Nightly run.", { entrypoint: "sdk-py" }, [0, 1]],
    ["a script's slash command", COMMAND, { turnOrigin: "sdk" }, [0, 1]],
    ["a prompt typed in an editor", "Fix it.", { entrypoint: "claude-vscode", promptSource: "sdk" }, [1, 0]],
    ["a prompt typed in the application", "Fix it.", { entrypoint: "claude-desktop", turnOrigin: "sdk" }, [1, 0]],
    ["a notice in an editor", "<task-notification>", { entrypoint: "claude-vscode", promptSource: "sdk" }, [0, 0]],
    ["a scheduled task", '<scheduled-task name="digest">Go.', { entrypoint: "claude-desktop" }, [0, 1]],
    ["a person in a script's host", "Hello", { entrypoint: "sdk-ts", origin: { kind: "human" } }, [1, 0]],
    ["typed text that looks like a machine's", "Stop hook feedback: why?", { promptSource: "typed" }, [1, 0]],
  ])("%s", async (_, content, fields, expected) => {
    expect(await counts(new Transcript().user(content, fields).call())).toEqual(expected);
  });
});

test("a slash command is a request only if it reaches the model", async () => {
  const lines = new Transcript()
    .user("<command-name>/model</command-name>")
    .user("<local-command-stdout>Set.</local-command-stdout>")
    .user(COMMAND)
    .user("Review the diff.", { isMeta: true })
    .call()
    .user("<command-name>/exit</command-name>");
  const archive = archiveOf(lines);
  expect((await archive.totals()).requests).toBe(1);
  expect((await archive.session()).turns.map((turn) => turn.text)).toEqual(["/review"]);
});

test("a command that sets the model to work opens a turn, and one typed during the work does not", async () => {
  const lines = new Transcript()
    .user("Fix the cart.")
    .tool(toolUse("Read", { file_path: "/a.ts" }), "A cart.")
    .user("<command-name>/model</command-name>")
    .user("<local-command-stdout>Set.</local-command-stdout>")
    .call()
    .user("<command-name>/goal</command-name><command-args>All tests pass</command-args>")
    .user("<local-command-stdout>Goal set.</local-command-stdout>")
    .user("Work toward the goal.", { isMeta: true })
    .call();
  const archive = archiveOf(lines);
  expect((await archive.session()).turns.map((turn) => turn.text)).toEqual(["Fix the cart.", "/goal All tests pass"]);
});

test("a prompt typed mid-turn counts once, and a queued notification never", async () => {
  const lines = new Transcript()
    .user("Fix the cart.")
    .call()
    .add({ type: "queue-operation", operation: "enqueue", content: "And the tax." })
    .attachment({ type: "queued_command", commandMode: "prompt", prompt: "And the tax." })
    .attachment({ type: "queued_command", commandMode: "task-notification", prompt: "Finished." })
    .call();
  expect(await counts(lines)).toEqual([2, 0]);
});

test("text beside a tool result, and a sub-agent's brief, are no requests", async () => {
  const use = toolUse("Bash", { command: "ls" });
  const main = new Transcript().call({ content: [use] });
  main
    .user([{ type: "tool_result", tool_use_id: use.id, content: "a" }, text("Go on.")], { turnOrigin: "human" })
    .call();
  const totals = await archiveOf(main, main.subagent("a1").user("Find it.").call()).totals();
  expect(totals).toMatchObject({ requests: 0, launches: 1 });
});

describe("a hook block", () => {
  const REFUSAL = "PreToolUse:Read hook error: [node guard.mjs]: big.log has 1,900 lines";

  test.each([
    ["is known by its words", REFUSAL, { isError: true }, 1],
    [
      "or by the recorded decision",
      "No.",
      { isError: true, permissionDecision: { decision: "reject", source: "hook" } },
      1,
    ],
    ["is not a file that quotes one", REFUSAL, {}, 0],
    ["is not a failed command that quotes one", `Exit code 1\n${REFUSAL}`, { isError: true }, 0],
    [
      "is not a hook's approval",
      "Oops",
      { isError: true, permissionDecision: { decision: "accept", source: "hook" } },
      0,
    ],
    ["is not a deny rule", "No.", { isError: true, permissionDecision: { decision: "reject", source: "config" } }, 0],
    ["is not the user's refusal", "The user doesn't want to proceed.", { isError: true }, 0],
  ])("%s", async (_, content, fields, expected) => {
    const lines = new Transcript().tool(toolUse("Read", { file_path: "/big.log" }), content, {}, fields).call();
    expect((await archiveOf(lines).totals()).hook_blocks).toBe(expected);
  });

  test("names its hook and the size that it states", async () => {
    const lines = new Transcript().tool(toolUse("Read"), REFUSAL, {}, { isError: true });
    expect((await archiveOf(lines).session()).main.hookBlocks).toMatchObject([
      { hook: "node guard.mjs", statedLines: 1900 },
    ]);
  });
});
