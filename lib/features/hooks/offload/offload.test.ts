import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { afterBash, before, HookClient, numberedLines, refusalOf } from "@/test/hook-client";

/** 28,893 bytes. */
const OUTPUT = numberedLines(3_000);

function offloaded(output = OUTPUT) {
  const client = new HookClient({ offloadBytes: 4_000 });
  const replacement = client.send(afterBash(output)).hookSpecificOutput.updatedToolOutput;
  const standIn = replacement.stdout;
  const [id] = /tokentab-output-\w+/.exec(standIn);
  const recall = (...args) => client.run(["recall", ...args, "--data", client.data]);
  const stored = join(client.data, "hooks/outputs", id);
  return { client, replacement, standIn, id, recall, stored, commands: standIn.match(/^.* --page \d+$/gm) };
}

test("a long output gives way to its two ends, its size, its checksum and its pages", () => {
  const { replacement, standIn, stored } = offloaded();
  expect(replacement).toEqual({
    stdout: standIn,
    stderr: "",
    interrupted: false,
    isImage: false,
    noOutputExpected: false,
  });
  expect(standIn).toMatch(/^line 1\n.*\nline 3000\n$/s);
  expect(standIn).toContain(`28,893 bytes, 3 pages, sha256 ${createHash("sha256").update(OUTPUT).digest("hex")}`);
  expect(standIn.length).toBeLessThan(4_000);
  expect([stored, join(stored, "..")].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
});

test("each command of the reference works as it stands, and says how many pages remain", () => {
  const { client, commands } = offloaded();
  const pages = commands.map((command) => client.shell(command).stdout);
  expect(pages.map((page) => /page \d of 3, (\d) pages? remains?/.exec(page)[1])).toEqual(["2", "1", "0"]);
  expect(pages[0]).toContain("the same command with --page 2");
  expect(pages.map((page) => page.replace(/^\[tokentab.*\n/gm, "")).join("")).toBe(OUTPUT);
  expect(client.send(afterBash(pages[0], {}, commands[0]))).toBeNull();
  expect(client.send(afterBash(pages[0], {}, "./first-page.sh"))).toBeNull();
});

test("one line of many-byte characters is never cut inside a character", () => {
  const output = `a${"é漢😀".repeat(3_000)}`;
  const { client, standIn, commands, id, recall } = offloaded(output);
  expect(standIn).not.toContain("\ufffd");
  expect(commands.map((command) => client.shell(command).stdout.split("\n")[1]).join("")).toBe(output);
  expect(recall(id, "--all").stdout).toBe(output);
  expect(recall(id, "--search", "漢").stdout).not.toContain("\ufffd");
});

test("a search is literal, places its matches and owns up to those it leaves out", () => {
  const { id, recall } = offloaded(`${OUTPUT}Error: f(x\n`);
  expect(recall(id, "--search", "error: F(").stdout).toMatch(/^line 3001, page 3: Error: f\(x\n.*1 of 1 matches/);
  expect(recall(id, "--search", "line").stdout).toMatch(/of 3000 matches shown.* \d+ more remain/);
  expect(recall(id, "--search", ".*").stdout).toContain("0 of 0 matches");
});

test("what is short, is no text, or was already cut or stored by the client is left alone", () => {
  const client = new HookClient({ offloadBytes: 100 });
  const events = [
    afterBash("x".repeat(100)),
    afterBash("shorter than its own reference ".repeat(5)),
    afterBash(OUTPUT, { isImage: true }),
    afterBash(OUTPUT, { persistedOutputPath: "/home/ana/results/1.txt", persistedOutputSize: 90_000 }),
    afterBash(`${OUTPUT}\n... [412 lines truncated] ...`),
    { ...afterBash(""), tool_name: "Read", tool_response: { type: "text", file: { content: OUTPUT } } },
  ];
  expect(events.map((event) => client.send(event))).toEqual(events.map(() => null));
  expect(new HookClient().send(afterBash(OUTPUT))).toBeNull();
});

test("standard error is kept, or set aside in its turn", () => {
  const client = new HookClient({ offloadBytes: 4_000 });
  const replace = (stdout, stderr) => client.send(afterBash(stdout, { stderr })).hookSpecificOutput.updatedToolOutput;
  expect(replace(OUTPUT, "warning").stderr).toBe("warning");
  expect(replace("ok", OUTPUT)).toMatchObject({ stdout: "ok", stderr: expect.stringContaining("3 pages") });
});

test("a reference cannot be written, but can be recalled and removed", () => {
  const { client, standIn, id, commands } = offloaded();
  const isRefused = ([tool, input]) => refusalOf(client.send(before(tool, input))) !== null;
  const writes = [
    ["Write", { file_path: "out.txt", content: standIn }],
    ["Edit", { old_string: "a", new_string: commands[0] }],
    ["MultiEdit", { edits: [{ old_string: "a", new_string: id }] }],
    ["NotebookEdit", { new_source: id }],
    ["Bash", { command: `cat > out.txt <<'EOF'\n${standIn}\nEOF` }],
    ["Bash", { command: `${commands[0]} > out.txt` }],
  ];
  expect(writes.filter((call) => !isRefused(call))).toEqual([]);
  const others = [
    ["Bash", { command: commands.join(" && ") }],
    ["Edit", { old_string: standIn, new_string: "the real content" }],
    ["Write", { file_path: "notes.md", content: "Use tokentab recall." }],
  ];
  expect(others.filter(isRefused)).toEqual([]);

  const saved = join(client.home, "saved.txt");
  const advised = /To save all of it: (.*)/
    .exec(refusalOf(client.send(before(...writes[0]))))[1]
    .replace("FILE", saved);
  expect(isRefused(["Bash", { command: advised }])).toBe(false);
  client.shell(advised);
  expect(readFileSync(saved, "utf8")).toBe(OUTPUT);
});

test("an id never becomes another path, and a bad page or a changed output is one clear line", () => {
  const { id, recall, stored } = offloaded();
  const failure = (pattern) => ({ status: 1, stdout: "", stderr: expect.stringMatching(pattern) });
  for (const bad of ["../../settings.json", `${id}/../../../settings.json`, `../outputs/${id}`]) {
    expect(recall(bad)).toMatchObject(failure(/is not the id of an output/));
  }
  for (const page of ["0", "4", "1.5"]) expect(recall(id, "--page", page)).toMatchObject(failure(/from 1 to 3\.\n$/));
  writeFileSync(stored, "something else");
  expect(recall(id)).toMatchObject(failure(/checksum/));
});

test("outputs expire after a week, and the next one removes them", () => {
  const { client, id, recall, stored } = offloaded();
  const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000);
  utimesSync(stored, eightDaysAgo, eightDaysAgo);
  expect(recall(id).stderr).toContain("expire after 7 days");
  client.send(afterBash(`${OUTPUT}more`));
  expect(readdirSync(join(stored, ".."))).not.toContain(id);
});

test("processes that run at once store and count every output", async () => {
  const client = new HookClient({ offloadBytes: 4_000 });
  const answers = await client.sendAtOnce(Array(5).fill(afterBash(OUTPUT)));
  const standIn = answers[0].hookSpecificOutput.updatedToolOutput.stdout;
  const page = client.shell(/^.* --page 2$/m.exec(standIn)[0]).stdout;
  const report = client.run([
    "report",
    "offload",
    "--format",
    "json",
    "--data",
    client.data,
    "--source",
    client.sandbox.source,
  ]);
  expect(JSON.parse(report.stdout)).toEqual([
    { outputs: 5, bytes_set_aside: 5 * (28_893 - standIn.length), recalls: 1, bytes_recalled: page.length, ignored: 0 },
  ]);
});
