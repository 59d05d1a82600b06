import type { Reports } from "@/lib/query/report";
import { NEXT_MOVES } from "./analysis/hook-blocks";
import { LISTED_KINDS } from "./analysis/listing-types";
import { USABLE_KINDS } from "./analysis/uses";
import {
  carriers,
  instructions,
  mcp,
  mcpByProject,
  skills,
  skillsByProject,
  toRemove,
  uses,
  weeklyInstructions,
} from "./reports/setup";
import { hookBlocks, hookMoves, hookRefusals, hooks, hookText, weeklyHooks } from "./reports/setup-hooks";

const name = { value: "name", description: "only the one of this name" };
const kind = { value: LISTED_KINDS, description: "only this kind" };
const hook = { value: "name", description: "only this hook" };
const tool = { value: "name", description: "only this tool" };
const next = { value: NEXT_MOVES, description: "only those followed by this move" };

export const REPORTS = {
  skills: { run: skills, description: "Each skill's uses and cost", params: { name } },
  "skills-by-project": {
    run: skillsByProject,
    description: "Each skill's uses and cost, by project",
    params: { name },
  },
  mcp: { run: mcp, description: "Each MCP server's uses and cost", params: { name } },
  "mcp-by-project": { run: mcpByProject, description: "Each MCP server's uses and cost, by project", params: { name } },
  uses: {
    run: uses,
    description: "Each use of a skill or an MCP server",
    params: { kind: { ...kind, value: USABLE_KINDS }, name },
  },
  carriers: {
    run: carriers,
    description: "The sessions that carried a skill, server or instruction file",
    params: { kind, name },
  },
  "to-remove": { run: toRemove, description: "Unused skills and MCP servers, and how to remove them" },
  instructions: { run: instructions, description: "Each instruction file's length and cost" },
  "weekly-instructions": { run: weeklyInstructions, description: "Each instruction file's length and cost, by week" },
  hooks: { run: hooks, description: "What each hook's blocks cost and avoided" },
  "weekly-hooks": { run: weeklyHooks, description: "What each hook's blocks cost and avoided, by week" },
  "hook-moves": { run: hookMoves, description: "Blocks, by what the agent did next" },
  "hook-blocks": { run: hookBlocks, description: "Each tool call that a hook refused", params: { hook, tool, next } },
  "hook-text": {
    run: hookText,
    description: "The text that each hook added to contexts, and its cost",
    params: { hook },
  },
  "hook-refusals": { run: hookRefusals, description: "The hooks whose output the client refused", params: { hook } },
} satisfies Reports;
