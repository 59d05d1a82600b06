import { checksum } from "@/lib/facts/create";
import { DAY_MS } from "@/lib/util/days";
import type { Feature } from "../format/session";
import type { Thread } from "../format/thread";
import { PROJECTS, type Project } from "../story/projects";
import type { Command } from "./commands";

/** In the others, people work straight on the main branch. */
const WITH_PULL_REQUESTS: Project[] = [PROJECTS.storefront, PROJECTS.billing, PROJECTS.mobile, PROJECTS.handbook];
const WEEKS_NUMBERED = 200;

export function featureOf(project: Project, topic: string, at: number): Feature | undefined {
  if (!WITH_PULL_REQUESTS.includes(project)) return undefined;
  const week = Math.floor(at / DAY_MS / 7) % WEEKS_NUMBERED;
  const number = week * project.topics.length + project.topics.indexOf(topic) + 1;
  const words =
    topic
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/\w{4,}/g) ?? [];
  return {
    branch: `${words.join("-")}-${number}`,
    number,
    url: `https://git.example.com/acme/${project.name}/pull/${number}`,
  };
}

/** Where a sub-agent would only look at the repository, a person's own conversation commits or opens its pull request. */
export function shipping({ agentId, session, clock, transcript }: Thread, command: Command): Command {
  const { feature, isScripted, title } = session.plan;
  if (agentId || isScripted) return command;
  if (command.line.includes("git status")) {
    const output = `[${feature?.branch ?? "main"} ${checksum(String(clock)).toString(16).padStart(8, "0")}] ${title}`;
    return { ...command, line: `git commit -am ${JSON.stringify(title)}`, output };
  }
  if (!feature || !command.line.includes("git log")) return command;
  transcript.note({ type: "pr-link", sessionId: session.id, prNumber: feature.number, prUrl: feature.url });
  return {
    ...command,
    line: "git push && gh pr view --json url --jq .url || gh pr create --fill",
    output: feature.url,
  };
}
