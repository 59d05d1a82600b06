import { events } from "@/db/schema/spend";
import { modelNear, type Rollup } from "../rollup";

export const eventsRollup: Rollup<typeof events> = {
  table: events,
  rowsOf: (run) =>
    run.events.map(({ at, step, kind, detail }) => ({ runId: run.id, at, model: modelNear(run, step), kind, detail })),
};
