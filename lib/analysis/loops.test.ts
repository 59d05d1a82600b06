import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { failAgain, work } from "@/test/troubled-work";
import { findLoop } from "./loops";

async function loopAfter(times, round, after = () => {}) {
  const lines = new Transcript().user("Ship it.");
  for (let time = 0; time < times; time++) round(lines, time);
  after(lines);
  return findLoop((await archiveOf(lines).session()).main);
}

const run = (lines, command, output) => lines.tool(toolUse("Bash", { command }), output);
const edit = (lines, time) => lines.tool(toolUse("Edit", { file_path: "/a.ts", new_string: `v${time}` }), "Updated.");
const fail = (lines, output) => failAgain(lines, 1, { output });

function slowly(lines, command) {
  const use = toolUse("Bash", { command });
  return lines
    .call({ content: [use] })
    .wait(1)
    .result(use, "In progress.");
}

test("the fifth failure makes a loop, which counts the calls since the first", async () => {
  expect(await loopAfter(4, (lines) => fail(lines))).toBeNull();
  const loop = await loopAfter(5, (lines) => fail(work(lines, 1)));
  expect(loop).toMatchObject({ tool: "Bash", isFailing: true, times: 5, usage: { calls: 9 } });
});

test.each([
  ["failures that differ only in their words", (lines, time) => fail(lines, `Timed out at ${time}.`)],
  ["edits that leave the very same failure", (lines, time) => fail(edit(lines, time))],
  ["one command with one result", (lines) => run(lines, "git status", "Clean.")],
  ["two commands in turn", (lines) => run(run(lines, "ls a", "x"), "ls b", "y")],
])("a loop: %s", async (_, round) => {
  expect(await loopAfter(6, round)).toMatchObject({ times: 6 });
});

test.each([
  ["edits that change the failure", (lines, time) => fail(edit(lines, time), `${9 - time} tests fail.`)],
  ["a check that passes after each edit", (lines, time) => run(edit(lines, time), "npm test", "Passed.")],
  ["many edits of one file", edit],
  ["a log that grows", (lines, time) => run(lines, "tail app.log", `Line ${time}.`)],
  ["other commands that fail alike", (lines, time) => failAgain(lines, 1, { command: `cat ${time}.md` })],
  ["a failure that comes back now and then", (lines) => fail(work(lines, 4))],
  ["one try for each request", (lines) => fail(lines.user("Again."))],
  ["a wait for something else to end", (lines) => slowly(lines, "sleep 60; gh run view")],
  ["a look after each wait", (lines) => run(slowly(lines, "sleep 60"), "gh run view", "In progress.")],
])("no loop: %s", async (_, round) => {
  expect(await loopAfter(8, round)).toBeNull();
});

test.each([
  ["the call works", (lines) => run(lines, "npm run deploy", "Deployed.")],
  ["the agent moves on", (lines) => work(lines, 5)],
  ["the user steps in", (lines) => lines.user("Stop that.")],
])("a loop is over when %s", async (_, after) => {
  expect(await loopAfter(6, (lines) => fail(lines), after)).toBeNull();
});
