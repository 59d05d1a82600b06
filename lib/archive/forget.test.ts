import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";

const bytesOf = ({ data }) =>
  readdirSync(data)
    .map((name) => readFileSync(join(data, name), "latin1"))
    .join("");

function confidential(session) {
  return new Transcript({ session, cwd: "/w/private/.claude/worktrees/a" })
    .user("CONFIDENTIAL request")
    .tool(toolUse("Read", { file_path: "/w/private/CONFIDENTIAL.md" }), "Text.")
    .call();
}

test("a forgotten project leaves the archive's bytes, and does not come back", async () => {
  const old = confidential("old");
  const archive = archiveOf(
    new Transcript().user("Hello.").call(),
    old,
    old.subagent("a1").user("CONFIDENTIAL").call(),
  );
  expect((await archive.totals()).calls).toBe(4);

  archive.settings.forgottenProjects = ["/w/private"];
  expect((await archive.totals()).calls).toBe(1);
  expect(bytesOf(archive)).not.toContain("CONFIDENTIAL");

  archive.write(old.user("CONFIDENTIAL again").call(), confidential("new"));
  expect(await archive.report("sessions")).toMatchObject([{ project: "shop", calls: 1 }]);
  expect(bytesOf(archive)).not.toContain("CONFIDENTIAL");
});

test("turning request text off erases it, and turning it on reads it again from the files that exist", async () => {
  const archive = archiveOf(new Transcript().user("CONFIDENTIAL request").call());
  const before = await archive.report("sessions");

  archive.settings.storeRequestText = false;
  expect(await archive.report("sessions")).toEqual([{ ...before[0], title: "" }]);
  expect(bytesOf(archive)).not.toContain("CONFIDENTIAL");

  archive.settings.storeRequestText = true;
  expect(await archive.report("sessions")).toEqual(before);
});
