import { changesReaching } from "@/lib/changes/recorded";
import type { Marker } from "./markers";
import type { Page } from "./page";

export function changeMarkers({ settings, filter }: Page): Marker[] {
  return changesReaching(settings.changes, filter.project).map(({ day, label, project }) => ({
    day,
    label: project === null ? label : `${label} · ${project}`,
    kind: "change",
    color: "accent",
  }));
}
