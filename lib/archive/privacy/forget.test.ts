import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "@/db/backup";
import { getUnmatchedForgets } from "@/lib/query/names/unmatched-forgets";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";

function confidential(session, cwd = "/w/private/.claude/worktrees/a") {
  return new Transcript({ session, cwd })
    .user("CONFIDENTIAL request")
    .tool(toolUse("Read", { file_path: `${cwd}/CONFIDENTIAL.md` }), "Text.")
    .call();
}

const projectsOf = async (archive) => (await archive.report("sessions")).map(({ project }) => project).sort();

test("a forgotten project leaves the data folder's bytes, and does not come back", async () => {
  const old = confidential("old");
  const archive = archiveOf(new Transcript().user("Hello.").call(), old.subagent("a1").user("CONFIDENTIAL").call());
  const save = (name, content) => archive.writeFile(`projects/-w-private/${name}.jsonl`, String(content));
  save("old", old);
  save("without-facts", '{"type":"file-history-snapshot"}\n');
  expect((await archive.totals()).calls).toBe(4);
  backUp(archive.db.$client, join(archive.data, "tokentab.db.format-2.1-1.backup"));

  archive.settings.forgottenProjects = ["/w/private"];
  expect((await archive.totals()).calls).toBe(1);
  expect(archive.bytes()).not.toMatch(/CONFIDENTIAL|-w-private|private\//);

  save("old", old.user("CONFIDENTIAL again").call());
  save("new", confidential("new"));
  save("without-facts-too", '{"type":"file-history-snapshot"}\n');
  expect(await archive.report("sessions")).toMatchObject([{ project: "shop", calls: 1 }]);
  expect(archive.bytes()).not.toMatch(/CONFIDENTIAL|-w-private|private\//);
  expect((await archive.sync()).imported).toEqual([]);
});

test.each([
  ["its sub-folders", "/w/private/", ["/w/private", "/w/private/docs/fr"], {}],
  ["its other spellings", "c:\\w\\private", ["C:\\W\\Private\\docs", "/mnt/c/w/private"], {}],
  ["the folders merged with it", "/w/private", ["/w/private", "/x/other"], { "/x/other": "private" }],
  ["a tool's worktrees of it", "/w/private", ["/w/private", "/home/a/.codex/worktrees/12ab/private"], {}],
  ["a folder written with ~", "~/private", [join(homedir(), "private")], {}],
  ["a home, but not the projects in it", "/home/a", ["/home/a"], {}],
])("forgetting takes %s, before and after", async (_, entry, folders, projectNames) => {
  const sessions = (name) => folders.map((folder, index) => confidential(`${name}-${index}`, folder));
  const kept = ["/w/private-not", "/home/a/shop"].map((cwd, index) => new Transcript({ session: `k${index}`, cwd }));
  const archive = new TestArchive({ projectNames }).write(...sessions("old"), ...kept.map((one) => one.call()));
  await archive.sync();

  archive.settings.forgottenProjects = [entry];
  expect(await projectsOf(archive)).toEqual(["private-not", "shop"]);
  expect(await projectsOf(archive.write(...sessions("new")))).toEqual(["private-not", "shop"]);
  expect(archive.bytes()).not.toContain("CONFIDENTIAL");
  expect(getUnmatchedForgets(archive.db)).toEqual([]);
});

test("a file that also holds another project's session is still followed", async () => {
  const kept = new Transcript().user("Hello.").call();
  const archive = new TestArchive({ forgottenProjects: ["/w/private"] });
  await archive.writeFile("all.jsonl", `${confidential("old")}${kept}`).sync();
  archive.writeFile("all.jsonl", `${confidential("old")}${kept.call()}`);
  expect((await archive.totals()).calls).toBe(2);
  expect(archive.bytes()).not.toContain("CONFIDENTIAL");
});

test("a forget is unmatched until it has taken a session", async () => {
  const archive = new TestArchive({ forgottenProjects: ["/w/privat", "/w/private"] });
  await archive.sync();
  expect(getUnmatchedForgets(archive.db)).toEqual(["/w/privat", "/w/private"]);
  await archive.write(confidential("new")).sync();
  expect(getUnmatchedForgets(archive.db)).toEqual(["/w/privat"]);
});

test("a Gemini chat that was read before its folder was named is forgotten once it is", async () => {
  const timestamp = "2026-10-06T10:00:00Z";
  const lines = [
    { sessionId: "g1", startTime: timestamp },
    { id: "u", type: "user", timestamp, content: "CONFIDENTIAL" },
    { id: "m", type: "gemini", timestamp, model: "gemini-2.5-pro", content: "Ok.", tokens: { input: 9, output: 1 } },
  ];
  const archive = new TestArchive({ forgottenProjects: ["/w/private"] });
  archive.writeFile("tmp/slug/chats/session-1.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  expect(await projectsOf(archive)).toEqual(["slug"]);
  expect(await projectsOf(archive.writeFile("tmp/slug/.project_root", "/w/private"))).toEqual([]);
  expect(archive.bytes()).not.toMatch(/CONFIDENTIAL|slug/);
});
