import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Chat } from "@/test/gemini-lines";

const TOKENS = { input: 1000, output: 10 };
const echo = (chat, id) => chat.message(id, { type: "gemini", content: [{ text: "As before." }] });
const asked = () => new Chat("main").user("u1", "Fix the cart").reply("g1", "Done.", TOKENS);
const textsOf = async (archive) => (await archive.session("main")).turns.map(({ text }) => text);

test("a compaction's snapshot and the prompts that it keeps are no requests", async () => {
  const chat = echo(asked().user("s", "<state_snapshot>\nA cart.\n</state_snapshot>"), "e1").user("e2", "Fix the cart");
  const archive = archiveOf(chat);
  expect(await archive.totals()).toMatchObject({ requests: 1 });
  echo(chat, "e3").add({ $patch: { removeIds: ["u1", "g1"] } });
  archive.write(chat.user("u2", "And the tax").reply("g2", "Done.", TOKENS));
  expect(await archive.totals()).toMatchObject({ requests: 2, compactions: 1, calls: 2 });
  expect(await textsOf(archive)).toEqual(["Fix the cart", "And the tax"]);
});

test("a saved chat that is resumed repeats no request", async () => {
  const content = [{ text: "<session_context>A shop.</session_context>" }, { text: "Fix the cart" }];
  const chat = echo(new Chat("main").message("e1", { type: "user", content }), "e2").user("e3", "And the tax");
  echo(chat, "e4").add({ $patch: { removeIds: ["context"] } });
  expect(await textsOf(archiveOf(chat.user("u1", "Go on").reply("g1", "Done.", TOKENS)))).toEqual(["Go on"]);
});

test("a prompt after a canned reply counts once the model answers it", async () => {
  const chat = echo(asked(), "canned").user("u2", "Try again").reply("g2", "Done.", TOKENS);
  expect(await textsOf(archiveOf(chat))).toEqual(["Fix the cart", "Try again"]);
});

test.each([
  ["Here is the user's editor context as a JSON object.\n{}", 1],
  ["System: Please continue.", 1],
  ["/help", 1],
  ["/home/ana/a.ts is wrong", 2],
  ["What is a <state_snapshot>?", 2],
])("after %j there are %i requests", async (text, requests) => {
  const totals = await archiveOf(asked().user("u2", text).reply("g2", "Done.", TOKENS)).totals();
  expect(totals).toMatchObject({ requests, compactions: 0 });
});
