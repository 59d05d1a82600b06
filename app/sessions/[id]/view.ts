import { parseTableView, type TableView } from "@/components/table/table-view";
import type { BilledCall, Run, Session, Turn } from "@/lib/analysis/session-types";
import { parseWholeNumber } from "@/lib/query/filter";
import { hrefWith, type ParamChanges, sharedParams } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";
import { InputError } from "@/lib/util/input-error";

/** A call with its place among its run's steps, which a side call does not have. */
export interface ListedCall {
  billed: BilledCall;
  step: number | null;
}

/** What the address opens within a session. */
export interface SessionView {
  page: Page;
  session: Session;
  /** The main run, or the sub-agent that is open. */
  run: Run;
  turn: Turn | null;
  /** The step whose context is listed. */
  step: number | null;
  /** The block whose text is shown. */
  textId: number | null;
  /** Those of the open turn, or of the open sub-agent. */
  calls: ListedCall[];
  turnPages: TableView;
  callPages: TableView;
  contextPages: TableView;
  /** This session with other parts open, and nothing else kept but the unit. */
  hrefTo(changes: ParamChanges): string;
  /** This very view, tables' pages included, with one change. */
  hrefWith(changes: ParamChanges): string;
}

const PAGE_SIZES = { turns: 40, calls: 40, context: 12 };

export function parseSessionView(page: Page, path: string, session: Session): SessionView {
  const { params } = page;
  const runId = parseWholeNumber(params, "run", 0, Number.MAX_SAFE_INTEGER);
  const run = runId === null ? session.main : session.runs.find(({ id }) => id === runId);
  if (!run) throw new InputError("noRun", { run: String(runId) });
  const call = parseWholeNumber(params, "call", 1, run.steps.length);
  const step = call === null ? null : call - 1;
  const number = parseWholeNumber(params, "turn", 1, session.turns.length) ?? run.steps[step ?? -1]?.turn ?? 0;
  const turn = run === session.main ? (session.turns[number - 1] ?? null) : null;
  const calls = listCalls(run).filter(({ billed }) => run !== session.main || billed.turn === turn?.number);

  // A table opens on the page that holds what the address points at.
  const pages = (name: keyof typeof PAGE_SIZES, index: number): TableView => {
    const pageSize = PAGE_SIZES[name];
    const param = `${name}-page`;
    const given = new URLSearchParams(params);
    if (!given.get(param)) given.set(param, String(Math.floor(Math.max(0, index) / pageSize) + 1));
    const view = parseTableView({ params: given, href: page.href }, { sorts: ["place"], pageSize, name });
    return { ...view, pageHref: (number) => hrefWith(path, params, { [param]: number }) };
  };
  return {
    page,
    session,
    run,
    turn,
    step,
    textId: parseWholeNumber(params, "text", 0, Number.MAX_SAFE_INTEGER),
    calls,
    turnPages: pages("turns", (turn?.number ?? 1) - 1),
    callPages: pages("calls", step === null ? 0 : calls.findIndex((listed) => listed.step === step)),
    contextPages: pages("context", 0),
    hrefTo: (changes) => hrefWith(path, sharedParams(params), changes),
    hrefWith: (changes) => hrefWith(path, params, changes),
  };
}

function listCalls({ steps, sideCalls }: Run): ListedCall[] {
  const placed = [
    ...steps.map((billed, step) => ({ billed, step, place: step })),
    ...sideCalls.map((billed) => ({ billed, step: null, place: billed.step - 0.5 })),
  ];
  return placed.sort((a, b) => a.place - b.place);
}
