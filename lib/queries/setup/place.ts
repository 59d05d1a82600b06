import { runs, sessions } from "@/db/schema/sessions";

/** Where something happened, for a query that joins `runs` and `sessions`. */
export const PLACE = {
  session: runs.session,
  title: sessions.title,
  client: runs.client,
  project: runs.project,
  agent: runs.agent,
};

export type Place = Record<keyof typeof PLACE, string>;
