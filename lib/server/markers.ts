import type { Day } from "@/lib/util/days";
import { changeMarkers } from "./change-markers";
import type { Color } from "./colors";
import { limitMarkers } from "./limit-markers";
import type { Page } from "./page";

/** Something that happened on a day, drawn on every time chart. */
export interface Marker {
  day: Day;
  /** For a day after the last call: where a chart that does not reach it draws the mark. */
  orOn?: Day;
  label: string;
  /** Names it in a legend. */
  kind: "change" | "limit";
  color: Color;
}

/** One entry for each kind of marker. They run for every page, so each must be quick. The last is drawn on top. */
const MARKER_SOURCES: ((page: Page) => Marker[] | Promise<Marker[]>)[] = [limitMarkers, changeMarkers];

export async function getMarkers(page: Page): Promise<Marker[]> {
  return (await Promise.all(MARKER_SOURCES.map((source) => source(page)))).flat();
}
