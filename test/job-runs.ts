import { Transcript, text, toolUse } from "./claude-lines";

export const STAGES = ["Collect", "Check", "Write"];

/** What the client writes once it has given up on the API. */
export function apiError(lines, error = "server_error") {
  const message = { model: "<synthetic>", role: "assistant", content: [text("API Error: 500")] };
  return lines.add({ type: "assistant", message, error, isApiErrorMessage: true });
}

/** A script's session and its agents. Each stage writes 10,000 tokens unless `sizes` says otherwise. */
export function jobRun(
  start,
  { prompt = "", stages = STAGES, sizes = {}, end = (main) => main.call(), ...envelope } = {},
) {
  const main = new Transcript({
    session: `run-${start.replaceAll(":", "")}`,
    start,
    entrypoint: "sdk-cli",
    ...envelope,
  });
  main.user(prompt || `Write the digest of ${start.slice(0, 10)}. Be brief.`);
  const agents = stages.map((description, index) => {
    const use = toolUse("Agent", { description, prompt: "Go.", subagent_type: "general-purpose" });
    const agent = main
      .call({ content: [use] })
      .subagent(`a${index}`)
      .user("Go.");
    agent.wait(1).call({ model: "claude-opus-4-6", input: 0, write: 0, read: 0, output: sizes[description] ?? 10_000 });
    main.at = agent.at;
    main.result(use, "Done.", { toolUseResult: { agentId: agent.agent } });
    return agent;
  });
  return [end(main), ...agents];
}

/** At 02:00 UTC on those days of October 2026, whose 5th is a Monday. */
export function nights(days, options = {}) {
  return days.flatMap((day) => jobRun(`2026-10-${String(day).padStart(2, "0")}T02:00:00Z`, options));
}
