import { CONTEXT_KINDS } from "@/lib/analysis/ledger/kinds";
import { createPricer } from "@/lib/analysis/prices/pricer";
import type { BilledCall, Session } from "@/lib/analysis/session-types";
import { callsOf, usageOf } from "@/lib/analysis/timeline";
import { turnTotals } from "@/lib/analysis/turns";
import { getSession } from "@/lib/archive/session";
import { parseWholeNumber } from "@/lib/query/filter";
import { instant, type Report, type ReportContext, tableOf, USAGE_COLUMNS } from "@/lib/query/report";
import { UserError } from "@/lib/util/errors";
import { sampleContext } from "./context-at";

function sessionOf({ db, settings, params }: ReportContext): Session {
  const id = params.get("session");
  if (!id) throw new UserError("session: give a session's id, as the sessions report lists it.");
  const session = getSession(db, id, createPricer(settings.prices));
  if (!session) throw new UserError(`session: there is no session "${id}".`);
  return session;
}

export const turns: Report = (context) =>
  tableOf(turnTotals(sessionOf(context)), {
    turn: (row) => row.number,
    started: (row) => instant(row.at),
    origin: (row) => row.origin,
    request: (row) => row.text,
    launches: (row) => row.launches,
    ...USAGE_COLUMNS,
  });

export const calls: Report = (context) => {
  const runId = parseWholeNumber(context.params, "run", 0, Number.MAX_SAFE_INTEGER);
  const runs = sessionOf(context).runs.filter(({ id }) => runId === null || id === runId);
  const rows = runs.flatMap((run) => {
    const samples = sampleContext(run, run.steps.length);
    return callsOf(run).map((billed: BilledCall, index) => ({
      ...usageOf([billed]),
      run,
      billed,
      sample: samples[index],
    }));
  });
  type Row = (typeof rows)[number];
  const kinds = CONTEXT_KINDS.map((kind, index) => [
    `context_${kind}`,
    ({ sample }: Row) => (sample ? Math.round(sample.kinds[index]?.raw ?? 0) : null),
  ]);
  return tableOf<Row>(rows, {
    run: (row) => row.run.id,
    agent: (row) => row.run.agent,
    turn: (row) => row.billed.turn,
    call: ({ sample }) => (sample ? sample.step + 1 : null),
    side: (row) => row.billed.call.side,
    time: (row) => instant(row.billed.call.at),
    model: (row) => row.billed.call.model,
    ...USAGE_COLUMNS,
    context: (row) => row.billed.call.context,
    ...Object.fromEntries(kinds),
  });
};
