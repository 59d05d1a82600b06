import { hrefWith, sessionPath } from "@/lib/query/links";
import type { Words } from "./kind";
import { KINDS } from "./kinds";
import type { Alert } from "./queries";
import type { Wording } from "./wording";

export interface AlertText extends Words {
  /** The title, with the project. */
  headline: string;
  /** The headline and the detail. It holds no request text, not even the session's title. */
  text: string;
  /** Its turn or its sub-agent, or else the page of its kind. */
  href: string;
}

export function describeAlert({ kind, figures, project, session, turn, run }: Alert, wording: Wording): AlertText {
  const { title, detail } = KINDS[kind].describe(figures, wording);
  const headline = project === null ? title : `${title} (${project})`;
  const href = session
    ? hrefWith(sessionPath(session), new URLSearchParams(), run ? { run } : { turn })
    : (KINDS[kind].href?.(figures) ?? "/now");
  return { title, detail, headline, text: `${headline}. ${detail}`, href };
}
