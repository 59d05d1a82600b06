import type { Messages } from "@/i18n/messages";

export type ViewName = keyof Messages["kit"]["views"];

interface View {
  name: ViewName;
  path: string;
  /** The `view` parameter, where several views share a path. */
  part?: string;
}

const at = (name: ViewName, path = `/${name}`): View => ({ name, path });
const under = (path: string, ...names: ViewName[]): View[] => names.map((name) => at(name, `${path}/${name}`));
const SETUP_PARTS = ["skills", "mcp", "instructions", "hooks", "rules"] as const;

/** A tab opens the first of its views. */
export const TABS: { name: keyof Messages["kit"]["tabs"]; views: [View, ...View[]] }[] = [
  { name: "now", views: [at("overview", "/now"), at("limits")] },
  { name: "tokens", views: [at("overview", "/tokens")] },
  { name: "sessions", views: [at("sessions"), at("branches"), at("requests"), at("runs"), at("jobs")] },
  { name: "context", views: [at("overview", "/context"), ...under("/context", "waste", "cache", "size", "prefix")] },
  {
    name: "agents",
    views: [at("overview", "/agents"), ...under("/agents", "briefs", "fan-outs", "models", "launches")],
  },
  {
    name: "setup",
    views: [at("overview", "/setup"), ...SETUP_PARTS.map((part) => ({ name: part, path: "/setup", part }))],
  },
  { name: "improve", views: [at("savings"), at("changes"), at("review")] },
];

/** The view that an address lies in. A page below a view, such as one session, counts as that view. */
export function viewAt(pathname: string, part: string | null): View | undefined {
  return TABS.flatMap(({ views }) => views).findLast(
    (view) => `${pathname}/`.startsWith(`${view.path}/`) && (!view.part || view.part === part),
  );
}
