import { createHash } from "node:crypto";
import { textOf } from "../filler";
import { folderOf, HOME, PROJECTS } from "../story/projects";
import { BUILT_IN_TOOLS, MCP_SERVERS, skillsIn } from "../story/setup";
import type { Thread } from "./thread";

/** Writes what a run carries before it is asked anything. */
export function writePrefix(thread: Thread): void {
  writeShape(thread);
  thread.context.endSharedPart();
  listSkills(thread);
  if (!thread.agentId) listMcpServers(thread);
  if (thread.run.agent !== "Explore") loadInstructions(thread);
  thread.context.endPrefix();
}

function writeShape(thread: Thread): void {
  const { clientVersion } = thread.session.plan.era;
  const system = [{ type: "text", text: textOf(clientVersion + thread.run.agent, thread.agentId ? 45 : 190) }];
  const tools = Object.entries(BUILT_IN_TOOLS).map(([name, lines]) => ({
    name,
    description: textOf(name, lines, " "),
    input_schema: { type: "object" },
  }));
  const json = JSON.stringify({ system, tools });
  thread.shapeHash = createHash("sha256").update(json).digest("hex");
  thread.transcript.note({ type: "api-request-shape", shapeHash: thread.shapeHash, shape: { system, tools } });
  thread.context.add(json.length);
}

function listSkills(thread: Thread): void {
  const skills = skillsIn(thread.session.plan.era);
  const content = skills
    .map(({ name, descriptionLines }) => `- ${name}: ${textOf(name, descriptionLines, " ")}`)
    .join("\n");
  const names = skills.map((skill) => skill.name);
  thread.attach({ type: "skill_listing", content, skillCount: names.length, isInitial: true, names }, content);
}

function listMcpServers(thread: Thread): void {
  const tools = MCP_SERVERS.flatMap((server) => server.tools.map((tool) => `mcp__${server.name}__${tool}`));
  thread.attach(
    { type: "deferred_tools_delta", addedNames: tools, addedLines: tools, removedNames: [] },
    tools.join("\n"),
  );

  const addedNames = MCP_SERVERS.map((server) => server.name);
  const addedBlocks = MCP_SERVERS.map(({ name, instructionLines }) => `## ${name}\n${textOf(name, instructionLines)}`);
  thread.attach(
    { type: "mcp_instructions_delta", addedNames, addedBlocks, removedNames: [] },
    addedBlocks.join("\n\n"),
  );
}

function loadInstructions(thread: Thread): void {
  const { project, era } = thread.session.plan;
  const lines = project === PROJECTS.hub ? era.instructionLines : 6 * project.name.length;
  const files = [
    { path: `${HOME}/.claude/CLAUDE.md`, type: "User", content: textOf("user", 24) },
    { path: `${folderOf(project)}/CLAUDE.md`, type: "Project", content: textOf(project.name, lines) },
  ];
  thread.attach({ type: "instructions", files }, files.map((file) => `${file.path}:\n${file.content}`).join("\n\n"));
}
