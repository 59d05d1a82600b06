import { describe, expect, it } from "vitest";
import { threads } from "@/db/schema/facts";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { repack } from "@/lib/archive/repack";
import { getSession } from "@/lib/archive/session";
import { archiveOf, TestArchive } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";
import { Conversation } from "@/test/conversation";
import { Chat, geminiToolCall } from "@/test/gemini-lines";

const linesOf = (count, word = "line") => `${word} of text\n`.repeat(count);
const times = (rows) => Object.fromEntries(rows.map(({ name, times }) => [name, times]));

/** Each result adds 1,000 tokens, and has a header of its own. */
function codexRunning(...calls) {
  const rollout = new Rollout("main").message("developer", "## Skills\n- deploy: Ships. (file: /s/deploy/SKILL.md)");
  rollout.turn("turn-1", "Go");
  calls.forEach(([args, output], index) => {
    rollout.tool(`c${index}`, "exec_command", args).count({ input: 1000 * (index + 1), output: 0 });
    const header = `Chunk ID: ${index}\nWall time: ${10 ** index} seconds\nProcess exited with code 0`;
    rollout.result(`c${index}`, `${header}\nOutput:\n${output}`);
  });
  return archiveOf(rollout.count({ input: 1000 * (calls.length + 1), output: 0 }));
}

describe("a command's files", () => {
  it("share its result by the lines that each asks for", async () => {
    const archive = codexRunning([{ cmd: "sed -n 1,20p a.ts; sed -n 1,30p b.ts; git diff" }, linesOf(100)]);
    const files = await archive.report("rereads", { by: "file" });
    expect(files.map(({ name, entered }) => [name, entered])).toEqual([
      ["/work/shop/b.ts", 300],
      ["/work/shop/a.ts", 200],
    ]);
  });

  it("break a rule in any client, and are found beyond the text that is kept", async () => {
    const command = `echo ${"x".repeat(400)} >/dev/null; cd src && cat big.ts`;
    const transcript = new Conversation().ask().use("Bash", { command }, 1000, { fill: "\n" }).step();
    const archive = new TestArchive({ rules: { maxReadLines: 500 } }).write(transcript);
    expect(await archive.report("breach-list")).toMatchObject([{ subject: "/home/ana/shop/src/big.ts", size: 2700 }]);
  });

  it("are not whole when the client cut them short", async () => {
    const cut = `Total output lines: 9000\n\n${linesOf(400)}…900 tokens truncated…${linesOf(400)}`;
    const archive = codexRunning([{ cmd: "cat cut.ts" }, cut], [{ cmd: "cat all.ts" }, linesOf(501)]);
    expect(times(await archive.report("whole-reads"))).toEqual({ "/work/shop/all.ts": 1 });
    expect(await archive.report("whole-reads", { lines: "501" })).toEqual([]);
  });

  it("include a skill, which takes only its own share", async () => {
    const archive = codexRunning([{ cmd: "pwd && sed -n 1,25p /s/deploy/SKILL.md && git status" }, linesOf(100)]);
    expect(await archive.report("skills")).toMatchObject([{ name: "deploy", uses: 1 }]);
    expect(await archive.report("rereads", { by: "skill" })).toMatchObject([{ name: "deploy", entered: 250 }]);
    expect(await archive.report("rereads", { by: "command" })).toMatchObject([{ entered: 750 }]);
  });

  it("include no skill where the client has a tool for skills", async () => {
    const transcript = new Conversation().ask().use("Bash", { command: "cat /s/deploy/SKILL.md" }, 100).step();
    expect(await archiveOf(transcript).report("rereads", { by: "skill" })).toEqual([]);
  });
});

it("a Read that stops at the client's limit is not whole", async () => {
  const transcript = new Conversation().ask().read("/a/long", 800, { fill: "\n", lines: 9000 }).step();
  expect(await archiveOf(transcript).report("whole-reads")).toEqual([]);
});

it("a file named in a prompt is a read, and no part of the prefix", async () => {
  const file = { content: "\n".repeat(2700), startLine: 1, totalLines: 2700 };
  const transcript = new Conversation().ask();
  transcript.add({ type: "attachment", attachment: { type: "file", filename: "/a/notes", content: { file } } });
  const part = { content: { file: { ...file, content: "\n" } }, range: { offset: 1, limit: 1 } };
  transcript.add({ type: "attachment", attachment: { type: "file", filename: "/a/part", ...part } });
  transcript.fresh += 1000;
  const archive = archiveOf(transcript.step());
  expect(times(await archive.report("whole-reads"))).toEqual({ "/a/notes": 1 });
  expect(await archive.report("prefix")).toMatchObject([{ latest: expect.closeTo(10_000, -2) }]);
});

describe("a repeat", () => {
  it("is the same command with the same result, whatever the tool's other arguments", async () => {
    const archive = codexRunning(
      [{ cmd: "git diff", max_output_tokens: 2000 }, linesOf(50)],
      [{ cmd: "git diff", yield_time_ms: 500 }, linesOf(50)],
      [{ cmd: "git diff" }, linesOf(50, "else")],
    );
    expect(times(await archive.report("repeated-reads"))).toEqual({ "git diff": 1 });
  });

  it("is the same file, however it was read", async () => {
    const archive = codexRunning([{ cmd: "cat a.ts" }, linesOf(50)], [{ cmd: "sh -c 'head -99 a.ts'" }, linesOf(50)]);
    expect(times(await archive.report("repeated-reads"))).toEqual({ "/work/shop/a.ts": 1 });
  });

  it("is not another command that starts the same", async () => {
    const script = (end) => ({ cmd: `node - <<EOF\n${end}\nEOF` });
    const archive = codexRunning([script("one()"), linesOf(50)], [script("two()"), linesOf(50)]);
    expect(await archive.report("repeated-reads")).toEqual([]);
  });

  it("is found under Gemini's changing process id", async () => {
    const chat = new Chat("main").user("m0", "Go");
    for (const index of [1, 2]) {
      const output = `Output: ${linesOf(50)}\nProcess Group PGID: ${index}`;
      chat.reply(`m${index}`, "", { input: 1000 * index, output: 0 });
      chat.tool(`m${index}`, geminiToolCall(`c${index}`, "run_shell_command", { command: "git diff" }, output));
    }
    const archive = archiveOf(chat.reply("m3", "Done", { input: 3000, output: 0 }));
    expect(times(await archive.report("repeated-reads"))).toEqual({ "git diff": 1 });
  });
});

it("a pack without summaries gets them from the commands that it kept", async () => {
  const archive = codexRunning(
    [{ cmd: "zsh -lc 'source ~/.profile && cat /s/deploy/SKILL.md'" }, linesOf(5)],
    [{ cmd: `zsh -lc 'cat a.ts ${"long/".repeat(80)}b.ts'` }, linesOf(5)],
  );
  await archive.sync();
  const [{ id }] = archive.db.select().from(threads).all();
  repack(archive.db, id, (fact) => Object.assign(fact, fact.type === "block" && { command: null }));
  const { steps } = getSession(archive.db, "main", createPricer({})).main;
  expect(steps.flatMap(({ outputs }) => outputs.map(({ command }) => command))).toMatchObject([
    { name: "cat", reads: [{ skill: "deploy" }], otherOutputs: 0 },
    { name: "cat", reads: [{ path: "/work/shop/a.ts" }], otherOutputs: 1 },
  ]);
});
