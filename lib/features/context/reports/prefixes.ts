import { fields, type Report, tableOf } from "@/lib/query/report";
import { getPrefixes } from "../queries/prefixes";

export const prefix: Report = ({ db, filter }) =>
  tableOf(getPrefixes(db, filter), {
    ...fields("project", "agent", "runs", "first", "latest"),
    grew_back_from: (row) => row.regrowth?.low ?? null,
    system: ({ makeUp }) => makeUp?.system ?? null,
    tools: ({ makeUp }) => makeUp?.tools ?? null,
    instructions: ({ makeUp }) => makeUp?.instructions ?? null,
    skills: ({ makeUp }) => makeUp?.skill ?? null,
    mcp: ({ makeUp }) => makeUp?.mcp ?? null,
    agents: ({ makeUp }) => makeUp?.agents ?? null,
    rest: ({ makeUp }) => makeUp?.rest ?? null,
    client: (row) => row.client,
  });

export const weeklyPrefix: Report = ({ db, filter }) => {
  const rows = getPrefixes(db, filter).flatMap(({ project, agent, client, weeks }) =>
    Array.from(weeks, ([week, level]) => ({ project, agent, client, week, ...level })),
  );
  return tableOf(rows, {
    ...fields("project", "agent", "week", "runs"),
    median_prefix: (row) => row.median,
    client: (row) => row.client,
  });
};
