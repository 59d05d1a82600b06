import { Transcript, toolUse } from "./claude-lines";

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
