import { Transcript, toolUse } from "./claude-lines";
import { Rollout } from "./codex-lines";
import { COPILOT_STORE, COPILOT_TABLES, CopilotSession, copilotUsage } from "./copilot-lines";
import { Chat, geminiToolCall } from "./gemini-lines";
import { OPENCODE_PATH, OpenCodeStore, opencodeTokens, toolPart } from "./opencode-rows";
import { PiSession } from "./pi-lines";

/** Files, by path, in which most things that can be counted twice are repeated. */
export function claudeHistory() {
  const launch = toolUse("Agent", { prompt: "Cherche les appels — 日本語 🚀", subagent_type: "Explore" });
  const main = new Transcript({ session: "origin", cwd: "/home/zoé/магазин" })
    .user("Répare le panier 🛒")
    .call({ id: "msg_streamed_over_two_lines", output: 2, message: { stop_reason: null } })
    .call({ id: "msg_streamed_over_two_lines", content: [launch] })
    .result(launch, "Started.", { toolUseResult: { agentId: "a87109c54b1be7272" } });
  const agent = main.subagent("a87109c54b1be7272").user(launch.input.prompt);
  agent.tool(toolUse("Read", { file_path: "/home/zoé/été.md" }), "é\n".repeat(300)).call({ read: 6500 });
  main
    .user("<command-name>/model</command-name>")
    .user("<local-command-stdout>Set.</local-command-stdout>")
    .user("<command-name>/review</command-name>")
    .user("Base directory for this skill: /s/review", { isMeta: true })
    .tool(
      toolUse("Read", { file_path: "/big.log" }),
      "PreToolUse:Read hook error: 900 lines",
      { read: 7000 },
      { isError: true },
    )
    .call({ read: 8000 });
  const mark = (line) => (line.type === "assistant" ? { ...line, requestSessionId: "origin" } : line);
  const fork = main
    .fork("a-fork", mark)
    .wait(24 * 60)
    .user("Autrement.")
    .call({ read: 9000 });
  const twin = fork.fork("b-twin").user("Encore.").call({ read: 9500 });
  main
    .compact()
    .wait(7 * 24 * 60)
    .user("La suite.")
    .call({ read: 0 });
  main.lines.push({ type: "custom-title", customTitle: "Panier" }, ...main.lines.slice(0, 4));
  const afterClear = new Transcript({ session: "cleared", cwd: main.envelope.cwd }).wait(60);
  const continued = afterClear.subagent(agent.agent).call({ read: 7700 });

  const files = Object.fromEntries([main, agent, fork, twin, continued].map((one) => [one.path, String(one)]));
  return { ...files, [agent.path.replace(".jsonl", ".meta.json")]: '{"agentType":"chercheur"}' };
}

export function codexHistory() {
  const usage = (input) => ({ input, cached: input - 900, output: 40, reasoning: 10 });
  const main = new Rollout("origin")
    .turn("turn-1", "Répare le panier 🛒")
    .tool("read", "exec_command", { cmd: "cat été.md" })
    .record("resp-1", usage(1000))
    .result("read", "é\n".repeat(300))
    .count(usage(1000))
    .tool("spawn", "spawn_agent", { message: "Cherche — 日本語" })
    .result("spawn", '{"agent_id":"a-child-with-a-long-id"}')
    .count(usage(1500))
    .record("resp-2", usage(1500))
    .limits(90, "2026-10-01T12:00:00Z");
  const boundary = { forked_from_id: main.id, subagent_history_start_ordinal: main.records.length - 1 };
  const child = Rollout.spawnedBy(main, "a-child-with-a-long-id", "2026-10-01T09:01:00.000Z", boundary).replay(main);
  child.turn("turn-2", "Cherche — 日本語").recount().message("assistant", "Là.").count(usage(1800));
  const nested = Rollout.spawnedBy(child, "a-grandchild-with-a-long-id", "2026-10-01T09:02:00.000Z");
  nested.turn("turn-3", "Plus près.").count(usage(950));
  const fork = new Rollout("a-fork", "2026-10-02T09:00:00.000Z", { forked_from_id: main.id }).replay(main);
  fork.turn("turn-4", "Autrement.").recount().count(usage(2100));
  const archived = String(main);
  main.wait(30).turn("turn-5", "La suite.").record("resp-3", usage(2400));
  main.add("compacted", { message: "Résumé", compaction_response_id: "resp-3" }).record("resp-4", usage(1100));
  main.limits(100, "2026-10-01T12:00:00Z");
  const reverted = new Rollout("origin", "2026-10-09T09:00:00.000Z").turn("turn-6", "Reprends.").count(usage(1300));
  return {
    ...Object.fromEntries([main, child, nested, fork].map((one) => [one.path, String(one)])),
    [main.path.replace(/.*\//, "archived_sessions/")]: archived,
    [reverted.path.replace(".jsonl", "_2.jsonl")]: String(reverted),
  };
}

export function geminiHistory() {
  const tokens = (input) => ({ input, cached: input - 900, output: 30, thoughts: 10 });
  const invoke = geminiToolCall("invoke", "invoke_agent", { agent_name: "chercheur", prompt: "Cherche" }, "Là.");
  const main = new Chat("origin-chat")
    .user("u1", "Répare le panier 🛒")
    .reply("g1", "Je lis.", tokens(1000))
    .tool("g1", geminiToolCall("read", "read_file", { file_path: "été.md" }, "é\n".repeat(300)));
  const legacy = main.document;
  main
    .message("g2", { type: "gemini", content: "", tokens: null })
    .reply("g2", "", tokens(1500))
    .tool("g2", { ...invoke, agentId: "child-chat" });
  const child = new Chat("child-chat", "2026-10-01T09:00:07.000Z", main);
  child.user("a1", "Cherche").reply("a2", "Là.", tokens(950));
  const imported = new Chat("an-import", "2026-10-09T09:00:00.000Z").restate([...main.messages.values()]);
  imported.user("u2", "Autrement.").reply("g3", "Oui.", tokens(1700));
  const summary = new Chat("summary", "2026-10-01T09:00:08.000Z").user("s1", "<state_snapshot>Fait</state_snapshot>");
  main
    .add({ $rewindTo: "g2" })
    .restate()
    .restate([...summary.messages.values()]);
  main.user("u3", "La suite.").reply("g4", "Oui.", tokens(1100));
  return {
    ...Object.fromEntries([main, child, imported].map((one) => [one.path, String(one)])),
    [main.path.replace(".jsonl", ".json")]: legacy,
  };
}

export function piHistory() {
  const usage = (input) => ({ input, output: 40, cacheRead: 900, cacheWrite: 0 });
  const scout = new PiSession("scout", "2026-10-01T09:00:04.100Z").user("Cherche — 日本語").reply(usage(50));
  const main = new PiSession("origin")
    .user("Répare le panier 🛒")
    .tool(usage(100), "read", { path: "été.md" }, "é\n".repeat(300))
    .launch(usage(600), "chercheur", scout);
  const junction = main.leaf;
  main.reply(usage(700)).add("compaction", { summary: "Résumé", usage: usage(300) });
  const clone = main.clone("a-clone", "2026-10-09T09:00:00.000Z").user("Autrement.").reply(usage(200));
  main.leaf = junction;
  main
    .add("branch_summary", { summary: "Ailleurs", usage: usage(20) })
    .user("La suite.")
    .reply(usage(800));
  return Object.fromEntries([main, clone].map((one) => [one.path, String(one)]));
}

/** A database is given as its writes. */
export function opencodeHistory() {
  const read = toolPart("read", "read", { filePath: "/home/dev/shop/été.md" }, "é\n".repeat(300));
  const task = toolPart("task", "task", { subagent_type: "chercheur" }, "Là.", {
    sessionId: "ses_a-child-with-a-long-id",
  });
  const store = new OpenCodeStore().session("ses_origin").user("ses_origin", "Répare le panier 🛒");
  store.reply("ses_origin", opencodeTokens(1000), [read]);
  store.reply("ses_origin", opencodeTokens(500, 1000), [task]);
  store
    .session("ses_a-child-with-a-long-id", { parent_id: "ses_origin" })
    .user("ses_a-child-with-a-long-id", "Cherche");
  store.reply("ses_a-child-with-a-long-id", opencodeTokens(950));
  store.fork("ses_origin", "ses_fork").user("ses_fork", "Autrement.").reply("ses_fork", opencodeTokens(100, 1500));
  store.user("ses_origin", "Non.").reply("ses_origin", opencodeTokens(70, 1500)).undo(2);
  store
    .user("ses_origin", { type: "compaction" })
    .reply("ses_origin", opencodeTokens(400), undefined, { summary: true });
  store.user("ses_origin", "La suite.").reply("ses_origin", opencodeTokens(200, 900));
  return { [OPENCODE_PATH]: store.writes };
}

export function copilotHistory() {
  const main = new CopilotSession("origin").ask("Répare le panier 🛒", (log) =>
    log
      .tool(copilotUsage(1000), "view", { path: "été.md" }, "é\n".repeat(300))
      .launch(copilotUsage(1500), "chercheur", copilotUsage(950))
      .reply(copilotUsage(1600)),
  );
  main.compact(copilotUsage(1700));
  const fork = main.fork("a-fork", "2026-10-09T09:00:00.000Z").modelCall(copilotUsage(300));
  fork.ask("Non.", (log) => log.reply(copilotUsage(1100))).rewind();
  fork.ask("Autrement.", (log) => log.reply(copilotUsage(1150)));
  return {
    ...Object.fromEntries([main, fork].map((one) => [one.path, String(one)])),
    [COPILOT_STORE]: [COPILOT_TABLES, ...main.writes, ...fork.writes],
  };
}
