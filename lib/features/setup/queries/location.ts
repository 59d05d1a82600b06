import { runs, sessions } from "@/db/schema/sessions";

/** Where something happened, for a query that joins `runs` and `sessions`. */
export const SESSION_LOCATION = {
  session: runs.session,
  title: sessions.title,
  client: runs.client,
  project: runs.project,
  agent: runs.agent,
};

export type SessionLocation = Record<keyof typeof SESSION_LOCATION, string>;
