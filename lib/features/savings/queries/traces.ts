import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { traces } from "@/db/schema/traces";
import type { Filter } from "@/lib/query/filter";
import { packedRows } from "@/lib/query/packed";
import type { TracedRun } from "../replay/rules";
import { unpackTrace } from "../replay/trace-codec";

/** Whole runs, including their calls outside the filter. Each is unpacked only when it is reached. */
export function* getTracedRuns(db: Db, filter: Filter): Iterable<TracedRun> {
  const rows = packedRows<Buffer, [client: string, agent: string, model: string, names: string[]]>(db, filter, {
    table: traces,
    where: eq(traces.runId, runs.id),
    packed: traces.numbers,
    keys: [runs.client, runs.agent, runs.model, sql`json(${traces.names})`],
  });
  for (const [numbers, [client, agent, model, names]] of rows)
    yield { client, agent, model, trace: unpackTrace({ names, numbers }) };
}
