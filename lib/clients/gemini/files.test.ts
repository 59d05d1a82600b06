import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Chat } from "@/test/gemini-lines";
import { gemini } from "./client";

const oneCall = () => new Chat("z-main").user("m1", "Fix the cart").reply("m2", "Done", { input: 1000, output: 50 });
const goOn = (chat) => chat.user("m3", "More").reply("m4", "Done", { input: 2000, output: 7 });

test("a chat that is rewritten whole loses nothing to a torn write or a rewind", async () => {
  const chat = oneCall();
  const path = chat.path.replace(".jsonl", ".json");
  const archive = new TestArchive();
  expect(await archive.writeFile(path, chat.document).totals()).toMatchObject({ calls: 1 });
  expect(await archive.writeFile(path, goOn(chat).document.slice(0, 200)).totals()).toMatchObject({ calls: 1 });
  expect(await archive.writeFile(path, chat.document).totals()).toMatchObject({ calls: 2, requests: 2 });
  expect(await archive.writeFile(path, oneCall().document).totals()).toMatchObject({ calls: 2, requests: 2 });
});

test("resuming into the newer layout, and copying the folder, add nothing", async () => {
  const chat = oneCall();
  const archive = new TestArchive().writeFile(chat.path.replace(".jsonl", ".json"), chat.document).write(goOn(chat));
  archive.writeFile(chat.path.replace("/shop/", "/copy/"), String(chat));
  expect(await archive.totals()).toMatchObject({ calls: 2, output: 57, requests: 2, sessions: 1 });
});

test("messages imported into another session stay with the earliest", async () => {
  const origin = oneCall();
  const copy = goOn(new Chat("a-import", "2026-10-02T09:00:00.000Z").restate([...origin.messages.values()]));
  expect(await archiveOf(origin, copy).report("sessions")).toMatchObject([
    { session: "a-import", requests: 1, output: 7 },
    { session: "z-main", requests: 1, output: 50 },
  ]);
});

const HASH = createHash("sha256").update("/work/My Shop").digest("hex");
const REGISTRY = JSON.stringify({ projects: { "/work/other": "other", "/work/My Shop": "shop" } });

test.each([
  ["shop", "tmp/shop/.project_root", "/work/My Shop\n", "My Shop"],
  ["shop", "projects.json", REGISTRY, "My Shop"],
  [HASH, "projects.json", REGISTRY, "My Shop"],
  ["shop", "projects.json", "{damaged", "shop"],
  [HASH, "projects.json", "{}", "unknown"],
])("the project of the folder %s comes from %s", async (folder, sideFile, content, project) => {
  const chat = oneCall();
  const archive = new TestArchive()
    .writeFile(chat.path.replace("shop", folder), String(chat))
    .writeFile(sideFile, content);
  expect(await archive.report("sessions")).toMatchObject([{ project }]);
});

test.each([
  "/g/tmp/shop/chats/session-2026-10-01T09-00-abcd1234.jsonl.tmp-42",
  "/g/tmp/shop/chats/session-2026-10-01T09-00-abcd1234.jsonl.unreadable-17",
  "/g/tmp/shop/logs.json",
  "/home/a/chats/-work-shop/5753ee74-d6f5-5407-86de-f5c1599d258a.jsonl",
])("%s is no chat", (path) => {
  expect(gemini.recognise(path)).toBeNull();
});

test("GEMINI_CLI_HOME replaces the home folder", () => {
  expect(gemini.defaultFolders({ home: "/home/a", variables: { GEMINI_CLI_HOME: "/g" } })).toEqual([
    "/g/.gemini/tmp",
    "/g/.cache/.gemini/tmp",
  ]);
});
