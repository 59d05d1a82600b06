import type { Era } from "./timeline";

export interface Skill {
  name: string;
  /** In lines of filler. */
  descriptionLines: number;
  /** Its body's length on the first day and on the last. Only skills that are used have one. */
  bodyLines?: [number, number];
  /** The point in the story at which it is uninstalled. */
  until?: number;
}

const SKILLS: Skill[] = [
  { name: "weekly-report", descriptionLines: 5, bodyLines: [180, 580] },
  { name: "release-notes", descriptionLines: 4, bodyLines: [90, 110] },
  { name: "meeting-notes", descriptionLines: 3, bodyLines: [60, 60] },
  { name: "brand-voice", descriptionLines: 22 },
  { name: "slide-deck", descriptionLines: 18 },
  { name: "pdf-forms", descriptionLines: 14 },
  { name: "sql-tuning", descriptionLines: 9 },
  { name: "old-deploy", descriptionLines: 8, until: 0.3 },
  // The client's own, which nobody can remove.
  { name: "update-config", descriptionLines: 10 },
  { name: "dataviz", descriptionLines: 12 },
];

export function skillsIn(era: Era): Skill[] {
  return SKILLS.filter((skill) => era.progress < (skill.until ?? 1));
}

export interface McpServer {
  name: string;
  tools: string[];
  instructionLines: number;
  isUsed: boolean;
}

export const MCP_SERVERS: McpServer[] = [
  { name: "tickets", tools: ["search_tickets", "get_ticket", "add_comment"], instructionLines: 6, isUsed: true },
  { name: "analytics", tools: ["run_query", "list_dashboards"], instructionLines: 9, isUsed: true },
  {
    name: "design-files",
    tools: ["get_file", "get_frame", "list_components", "export_image", "list_comments", "get_styles"],
    instructionLines: 34,
    isUsed: false,
  },
  { name: "crm", tools: ["find_contact", "list_deals", "log_call"], instructionLines: 16, isUsed: false },
  // An account's connector, which cannot be removed from the client either.
  { name: "claude_ai_Calendar", tools: ["list_events", "create_event"], instructionLines: 5, isUsed: false },
];

/** The length of each tool's description, in lines of filler. */
export const BUILT_IN_TOOLS = {
  Agent: 190,
  Bash: 230,
  Read: 70,
  Edit: 50,
  Write: 35,
  Grep: 60,
  WebFetch: 65,
  Skill: 70,
};
