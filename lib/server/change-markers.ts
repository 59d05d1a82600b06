import { changesReaching, getChanges } from "@/lib/features/changes/recorded";
import type { Marker } from "./markers";
import type { Page } from "./page";

export function changeMarkers({ db, settings, filter, span }: Page): Marker[] {
  return changesReaching(getChanges(db, settings), filter.project).map(({ day, label, project }) => ({
    day,
    label: project === null ? label : `${label} · ${project}`,
    kind: "change",
    color: "accent",
    ...(span && day > span.to && { orOn: span.to }),
  }));
}
