import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Controls } from "@/lib/clients/controls";
import { CLIENTS } from "@/lib/clients/registry";
import type { Filter } from "@/lib/query/filter";
import { runsOverlapping } from "@/lib/query/scope";
import { compareText } from "@/lib/util/collections";

export type { Edit } from "@/lib/clients/controls";

export interface ClientInView {
  name: string;
  label: string;
  controls: Controls;
  /** The filter, narrowed to this client. */
  filter: Filter;
}

/** Advice is given to each client apart, since each has its own settings. */
export function getClientsInView(db: Db, filter: Filter): ClientInView[] {
  const rows = db.selectDistinct({ client: runs.client }).from(runs).where(runsOverlapping(filter)).all();
  return CLIENTS.filter(({ name }) => rows.some(({ client }) => client === name))
    .map(({ name, label, controls }) => ({ name, label, controls, filter: { ...filter, client: [name] } }))
    .sort((a, b) => compareText(a.name, b.name));
}
