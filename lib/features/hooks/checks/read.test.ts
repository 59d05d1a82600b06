import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { before, HookClient, inAgent, numberedLines, refusalOf } from "@/test/hook-client";

const read = (file_path, input = {}, fields = {}) => before("Read", { file_path, ...input }, fields);

test("a long file is refused with its size and another way, in the shape that the client obeys", () => {
  const client = new HookClient({ maxReadLines: 100 });
  const answer = client.send(read(client.file("long.txt", "123456789\n".repeat(1500))));
  expect(answer).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(/1500 lines \(15,000 bytes\).*offset and limit.*grep.*again/s),
    },
  });
});

test("the limit itself passes, and a last line counts without its line break", () => {
  const client = new HookClient({ maxReadLines: 100 });
  expect(client.send(read(client.file("a", numberedLines(100))))).toBeNull();
  expect(refusalOf(client.send(read(client.file("b", `${numberedLines(100)}end`))))).toContain("101 lines");
});

test("the same read passes when asked again, but each agent and session is told once", () => {
  const client = new HookClient({ maxReadLines: 100 });
  const path = client.file("long.txt", numberedLines(500));
  const askers = [{}, {}, {}, inAgent("a1"), inAgent("a1"), inAgent("a2"), { session_id: "../../session-2" }];
  const refused = askers.map((fields) => refusalOf(client.send(read(path, {}, fields))) !== null);
  expect(refused).toEqual([true, false, false, true, false, true, true]);
});

test("strict refuses every time, and promises no retry", () => {
  const client = new HookClient({ maxReadLines: 100, strict: true });
  const event = read(client.file("long.txt", numberedLines(500)));
  client.send(event);
  expect(refusalOf(client.send(event))).toMatch(/^(?!.*again).*500 lines/s);
});

test("ranges pass, except one that takes in the whole file", () => {
  const client = new HookClient({ maxReadLines: 100, strict: true });
  const path = client.file("long.txt", numberedLines(500));
  const isRefused = (range) => client.send(read(path, range)) !== null;
  expect([{ limit: 50 }, { offset: 1, limit: 499 }, { offset: 200 }].map(isRefused)).toEqual([false, false, false]);
  expect([{ offset: 1 }, { offset: 0, limit: 500 }, { offset: 1, limit: 1e6 }].map(isRefused)).toEqual([
    true,
    true,
    true,
  ]);
});

test("images, PDFs, binary files, folders, pipes and missing files pass", () => {
  const client = new HookClient({ maxReadLines: 10, neverReadWhole: ["*"], strict: true });
  const paths = ["a.PNG", "b.pdf"].map((name) => client.file(name, numberedLines(500)));
  paths.push(
    client.file("c.bin", "\0\n".repeat(500)),
    client.home,
    join(client.home, "pipe"),
    join(client.home, "gone"),
  );
  execFileSync("mkfifo", [join(client.home, "pipe")]);
  expect(paths.map((path) => client.send(read(path)))).toEqual(paths.map(() => null));
});

test("a listed file is refused however short, by a relative path too", () => {
  const client = new HookClient({ neverReadWhole: ["*.log"], strict: true });
  client.file("logs/app.log", "one\n");
  expect(refusalOf(client.send(read("logs/app.log")))).toContain("1 line (4 bytes), and is never to be read whole");
  expect(client.send(read("logs/app.log", { limit: 20 }))).toBeNull();
});

test("huge files are not read to their end, and a huge line gets advice that fits it", () => {
  const client = new HookClient({ maxReadLines: 100, neverReadWhole: ["*.min.js"] });
  const huge = client.file("huge.csv", "1234567\n".repeat(2_000_000));
  expect(refusalOf(client.send(read(huge)))).toContain("at least 1048576 lines (16,000,000 bytes)");
  expect(refusalOf(client.send(read(client.file("app.min.js", "x".repeat(3e6)))))).toContain("head -c");
  expect(client.send(read(client.file("one-line.json", "x".repeat(3e6))))).toBeNull();
});

test.each([
  ["Bash", "cd src && cat long.txt", true],
  ["Bash", "cat ~/shop/src/long.txt", true],
  ["Bash", "sed -n 1,900p src/long.txt", true],
  ["Bash", "cat src/long.txt | head -20", false],
  ["Bash", "cat src/long.txt | grep 7", false],
  ["Bash", "cat src/long.txt > copy.txt", false],
  ["Bash", "cat src/long.txt/no-folder", false],
  ["PowerShell", "Get-Content -Path src/long.txt", true],
  ["PowerShell", "Get-Content src/long.txt -TotalCount 20", false],
])("%s: %s is refused: %s", (tool, command, isRefused) => {
  const client = new HookClient({ maxReadLines: 100 });
  client.file("src/long.txt", numberedLines(500));
  expect(refusalOf(client.send(before(tool, { command })))?.includes("500 lines") ?? false).toBe(isRefused);
});

test("a command that reads two long files is refused once", () => {
  const client = new HookClient({ maxReadLines: 100 });
  for (const name of ["a", "b"]) client.file(name, numberedLines(500));
  const event = before("Bash", { command: "cat a b" });
  expect(refusalOf(client.send(event))).toMatch(/shop\/a\n.*shop\/b\n/);
  expect(client.send(event)).toBeNull();
});

test.each([
  ["Explain @long.txt.", true],
  ['Explain @"my notes.txt" please', true],
  ["Explain @long.txt#L1-50", false],
  ["Ask ana@long.txt, or @bob", false],
  [`@${"é".repeat(250)}a`, false],
  ["<task-notification>I read @long.txt", false],
])("the prompt %s goes through, with a word to the user: %s", (prompt, isTold) => {
  const client = new HookClient({ maxReadLines: 100, strict: true });
  for (const name of ["long.txt", "my notes.txt"]) client.file(name, numberedLines(500));
  expect(client.send({ hook_event_name: "UserPromptSubmit", prompt })).toEqual(
    isTold ? { systemMessage: expect.stringContaining("500 lines") } : null,
  );
});
