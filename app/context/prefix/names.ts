import { clientNamed } from "@/lib/clients/registry";
import type { PrefixHistory } from "@/lib/features/context/queries/prefixes";

/** With its client, only where that is needed to tell it from another. */
export function agentOf({ agent, client, hasNamesake }: PrefixHistory): string {
  return hasNamesake ? `${agent} (${clientNamed(client)?.label ?? client})` : agent;
}

export function nameOf(prefix: PrefixHistory): string {
  return `${prefix.project} · ${agentOf(prefix)}`;
}

/** What keeps only this prefix's runs. */
export function filterOf({ project, agent, client, hasNamesake }: PrefixHistory): Record<string, string> {
  return hasNamesake ? { project, agent, client } : { project, agent };
}
