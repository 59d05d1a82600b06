import { Transcript, toolUse } from "./claude-lines";

let files = 0;

/** Calls that each read another file, so that the run goes on, and in no loop. */
export function work(lines, calls, counts = {}) {
  for (let call = 0; call < calls; call++) {
    lines.tool(toolUse("Read", { file_path: `/shop/${++files}.ts` }), `File ${files}.`, counts);
  }
  return lines;
}

export function failAgain(lines, times, { command = "npm run deploy", output = "No such host." } = {}) {
  for (let time = 0; time < times; time++) lines.tool(toolUse("Bash", { command }), output, {}, { isError: true });
  return lines;
}

/** An agent that its parent has launched, and has yet to hear from. */
export function launch(main, type = "Explore") {
  const prompt = `Look at part ${++files}.`;
  const use = toolUse("Agent", { prompt, subagent_type: type });
  const agent = main.call({ content: [use] }).subagent(`a${String(files).padStart(16, "0")}`);
  const report = () => {
    main.at = agent.call().at;
    main.result(use, "Done.", { toolUseResult: { agentId: agent.agent } });
  };
  return { agent: agent.user(prompt), report };
}

/** A session of short turns, each of two calls. */
export function usualTurns(count, options = {}) {
  const lines = new Transcript({ session: "earlier", ...options });
  for (let turn = 1; turn <= count; turn++) work(lines.user(`Request ${turn}.`), 1).call();
  return lines;
}
