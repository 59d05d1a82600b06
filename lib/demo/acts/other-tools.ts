import { anyWords, textOf } from "../filler";
import { respond, type ToolUse } from "../format/respond";
import type { Thread } from "../format/thread";
import { HOME } from "../story/projects";
import { MCP_SERVERS, skillsIn } from "../story/setup";
import { anyCommand, readingCommand } from "./commands";
import { failure } from "./file-tools";
import { shipping } from "./git";

export function shell(thread: Thread): ToolUse {
  const { random, session } = thread;
  const command = (random.chance(0.1) ? readingCommand : anyCommand)(random, session.plan.project);
  const { line, output, seconds, fails } = shipping(thread, command);
  return {
    name: "Bash",
    input: { command: line },
    run: () => {
      thread.wait(seconds);
      if (fails) return failure(`Exit code 1\n${output}`);
      return { content: output, details: { stdout: output, stderr: "", interrupted: false } };
    },
  };
}

export function fetchPage(thread: Thread, page = `companies/${thread.random.between(100, 999)}`): ToolUse {
  const url = `https://data.example.com/${page}`;
  const result = textOf(url, 130);
  return {
    name: "WebFetch",
    input: { url, prompt: "List the prices, the recent launches and the team's size." },
    run: () => {
      thread.wait(6);
      return { content: result, details: { url, code: 200, result } };
    },
  };
}

/** Calls an MCP tool, after loading its deferred schema. */
export function callMcp(thread: Thread): void {
  const { random, session } = thread;
  const server = random.pick(MCP_SERVERS.filter(({ isUsed }) => isUsed));
  const name = `mcp__${server.name}__${random.pick(server.tools)}`;
  if (!thread.loadedTools.has(name)) {
    thread.loadedTools.add(name);
    const run: ToolUse["run"] = () => ({ content: [{ type: "tool_reference", tool_name: name }] });
    respond(thread, { uses: [{ name: "ToolSearch", input: { query: `select:${name}` }, run }] });
  }
  const content = [{ type: "text", text: anyWords(random, random.around(700)) }];
  respond(thread, {
    uses: [{ name, input: { query: session.plan.topic }, run: () => ({ content, details: content }) }],
  });
  session.record.mcpUses.push(server.name);
}

/** Picks a skill and counts its use. `load` then puts its body in the context. */
export function pickSkill(thread: Thread): { name: string; load: (sourceToolUseID?: string) => void } {
  const { era } = thread.session.plan;
  const { name, bodyLines: [first, last] = [0, 0] } = thread.random.pick(
    skillsIn(era).filter((skill) => skill.bodyLines),
  );
  const body = textOf(name, Math.round(first + (last - first) * era.progress));
  const text = `Base directory for this skill: ${HOME}/.claude/skills/${name}\n\n${body}`;
  thread.session.record.skillUses.push(name);
  return {
    name,
    load: (sourceToolUseID) => thread.send([{ type: "text", text }], text.length, { isMeta: true, sourceToolUseID }),
  };
}

export function skill(thread: Thread): ToolUse {
  const { name, load } = pickSkill(thread);
  return {
    name: "Skill",
    input: { skill: name },
    run: (id) => ({
      content: `Launching skill: ${name}`,
      details: { success: true, commandName: name },
      after: () => load(id),
    }),
  };
}
