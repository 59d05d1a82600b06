import { renameSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";
import { codex } from "./client";

const oneCall = (id = "main") => new Rollout(id).turn(`${id}-1`, "Fix the cart").count({ input: 1000, output: 50 });

/** A Zstandard frame of one raw block (RFC 8878), since Node 20 has no compressor. */
function zstd(text) {
  const content = Buffer.from(text);
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38, 0, 0, 0]);
  header.writeUIntLE((content.length << 3) | 1, 6, 3);
  return Buffer.concat([header, content]);
}

test("a rollout that is archived counts once", async () => {
  const rollout = oneCall();
  const archive = archiveOf(rollout);
  await archive.sync();
  renameSync(archive.pathOf(rollout.path), archive.pathOf(`archived_sessions/${basename(rollout.path)}`));
  expect(await archive.totals()).toMatchObject({ calls: 1, requests: 1, sessions: 1 });
});

test("a compressed rollout is read, and counts once when it is expanded and resumed", async () => {
  const rollout = oneCall();
  const archive = new TestArchive().writeFile(`${rollout.path}.zst`, zstd(String(rollout)));
  expect(await archive.totals()).toMatchObject({ calls: 1, output: 50 });
  archive.write(rollout.turn("main-2", "More").count({ input: 2000, output: 7 }));
  expect(await archive.totals()).toMatchObject({ calls: 2, output: 57, requests: 2 });
  rmSync(archive.pathOf(`${rollout.path}.zst`));
  expect(await archive.totals()).toMatchObject({ calls: 2, output: 57, requests: 2 });
});

test("in Codex's own folder, only the session folders are searched", async () => {
  const stray = oneCall("stray");
  const archive = archiveOf(oneCall()).writeFile("config.toml", "").writeFile(`worktrees/${stray.path}`, String(stray));
  expect(await archive.totals()).toMatchObject({ sessions: 1 });
});

test("a thread takes its latest name in the index, which lies beside the folder of sessions", async () => {
  const naming = (id, thread_name, second) =>
    `${JSON.stringify({ id, thread_name, updated_at: `2026-10-01T09:00:${second}.123456789Z` })}\n`;
  const archive = archiveOf(oneCall());
  archive.sources[0].folder = archive.pathOf("sessions");
  expect(await archive.report("sessions")).toMatchObject([{ title: "Fix the cart" }]);
  archive.writeFile("session_index.jsonl", naming("main", "Cart", 10) + naming("deleted", "Gone", 11));
  expect(await archive.report("sessions")).toMatchObject([{ title: "Cart" }]);
  archive.append("session_index.jsonl", naming("main", "Cart total", 20));
  expect(await archive.report("sessions")).toMatchObject([{ title: "Cart total" }]);
});

test("CODEX_HOME replaces the default folder", () => {
  const folders = (variables) => codex.defaultFolders({ home: "/home/a", variables });
  expect(folders({})).toEqual(["/home/a/.codex/sessions", "/home/a/.codex/archived_sessions"]);
  expect(folders({ CODEX_HOME: "/codex" })).toEqual(["/codex/sessions", "/codex/archived_sessions"]);
});
