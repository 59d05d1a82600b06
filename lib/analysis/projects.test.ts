import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { projectDirectory, siblingRepository } from "./projects";

test.each([
  ["/w/shop/.claude/worktrees/fix/src", "/w/shop"],
  ["/w/shop/.worktrees/fix", "/w/shop"],
  ["/w/shop-worktrees/fix", "/w/shop"],
  ["c:\\w\\shop\\.claude\\worktrees\\fix", "C:/w/shop"],
  ["/w/worktrees/shop/", "/w/worktrees/shop"],
  ["/home/ana/.claude-worktrees/shop/calm-otter", "/home/ana/.claude-worktrees/shop"],
  ["/home/ana/git-worktrees/api", "/home/ana/git-worktrees/api"],
  ["/home/ana/.worktrees/api/fix", "/home/ana/.worktrees/api/fix"],
  ["/", "/"],
])("the project of %s is %s", (directory, expected) => {
  expect(projectDirectory(directory)).toBe(expected);
});

test.each([
  ["/home/ana/hub", "/home/ana/shop/src/a.ts", "/home/ana/shop"],
  ["/home/ana/hub", "/home/ana/hub/a.ts", null],
  ["/home/ana/hub", "/home/ana/notes.txt", null],
  ["/home/ana/hub", "/home/ana/.claude/CLAUDE.md", null],
  ["/home/ana/hub", "/home/ana/Downloads/a.pdf", null],
  ["/home/ana", "/home/bo/a.ts", null],
])("from %s, the path %s is in the sibling %s", (directory, path, expected) => {
  expect(siblingRepository(directory, path)).toBe(expected);
});

const sessionIn = (cwd) => new Transcript({ session: cwd.replaceAll("/", ""), cwd }).user("Go.").call();
const projectsOf = async (archive) => (await archive.report("sessions")).map((row) => row.project).sort();

test("namesakes are told apart as they appear, and the user can merge them", async () => {
  const archive = new TestArchive().write(sessionIn("/work/api"));
  expect(await projectsOf(archive)).toEqual(["api"]);
  expect(await projectsOf(archive.write(sessionIn("/home/api")))).toEqual(["home/api", "work/api"]);
  expect((await archive.totals({ project: "/work/api" })).calls).toBe(1);

  archive.settings.projectNames = { "/work/api": "Été", "/home/api": "Été" };
  expect(await projectsOf(archive)).toEqual(["Été", "Été"]);
  expect(await archive.report("daily", { project: "Été" })).toMatchObject([{ calls: 2, projects: 1 }]);
});

test("Codex's worktrees join the only repository of their name", async () => {
  const archive = archiveOf(
    sessionIn("/home/.codex/worktrees/a1/shop/src"),
    sessionIn("/home/.codex/worktrees/b2/shop"),
  );
  expect(await projectsOf(archive)).toEqual(["shop", "shop"]);
  expect(await projectsOf(archive.write(sessionIn("/work/shop")))).toEqual(["shop", "shop", "shop"]);
});

test("a hub's session makes active the repositories that it touches, each once", async () => {
  const hub = sessionIn("/w/hub")
    .tool(toolUse("Edit", { file_path: "/w/shop/a.ts" }), "Ok.")
    .tool(toolUse("Bash", { command: "cd /w/blog && git status" }), "Clean.");
  expect(await archiveOf(hub, sessionIn("/w/shop")).report("weekly")).toMatchObject([{ projects: 3 }]);
});
