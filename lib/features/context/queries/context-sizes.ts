import { max } from "d3-array";
import type { Db } from "@/db/connection";
import { callSizes } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { addCharge, type Charge, noCharge, sumCharges } from "@/lib/analysis/ledger/kinds";
import { type Filter, parseWholeNumber } from "@/lib/query/filter";
import { RUN_LOCATION, type TurnLocation } from "@/lib/query/location";
import { among, rowsWithin } from "@/lib/query/scope";
import type { Settings } from "@/lib/settings/schema";
import { getOrCreate, median, sumBy } from "@/lib/util/collections";
import { type CallSize, contextsOf, forEachCallSize } from "../analysis/call-sizes";

/** A context is large above a share of its window: the user's own, or else its model's. */
export interface Threshold {
  percent: number;
  window: number | null;
}

const DEFAULT_PERCENT = 40;

export function parseThreshold(params: URLSearchParams, settings: Settings): Threshold {
  return { percent: parseWholeNumber(params, "threshold", 1, 100) ?? DEFAULT_PERCENT, window: settings.contextWindow };
}

/** Some calls, and all that they used. */
export interface Calls extends Charge {
  calls: number;
}

export interface SizeBin {
  /** Sizes from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  all: Calls;
  large: Calls;
}

export interface ContextSizes {
  all: Calls;
  large: Calls;
  /** Calls that cannot be judged, since their model's window is unknown. */
  unjudged: Calls;
  /** Those that were used, smallest first. */
  windows: number[];
  median: number | null;
  peak: number;
  bins: SizeBin[];
  /** By run id. */
  largeByRun: Map<number, Calls>;
}

const BIN_WIDTHS = [1000, 2000, 5000, 10_000, 20_000, 25_000, 50_000, 100_000];
const MOST_BINS = 26;

const noCalls = (): Calls => ({ calls: 0, ...noCharge() });

function count(total: Calls, call: CallSize): void {
  addCharge(total, call).calls++;
}

function sumCalls(parts: Calls[]): Calls {
  return { calls: sumBy(parts, (part) => part.calls), ...sumCharges(parts) };
}

export function getContextSizes(db: Db, filter: Filter, threshold: Threshold): ContextSizes {
  const slots = db
    .select({ calls: callSizes.calls, runId: callSizes.runId, window: callSizes.window })
    .from(runs)
    .crossJoin(callSizes)
    .where(rowsWithin(callSizes, filter))
    .all();
  const contexts = contextsOf(slots.map(({ calls }) => calls));
  const peak = max(contexts) ?? 0;
  const width = BIN_WIDTHS.find((candidate) => peak < candidate * MOST_BINS) ?? Math.ceil(peak / (MOST_BINS - 1));
  const bins = Array.from({ length: peak > 0 ? Math.floor(peak / width) + 1 : 0 }, (_, index) => {
    return { from: index * width, to: (index + 1) * width, all: noCalls(), large: noCalls() };
  });

  const [unjudged, largeByRun, windows] = [noCalls(), new Map<number, Calls>(), new Set<number>()];
  for (const { calls, runId, window } of slots) {
    const size = threshold.window ?? window;
    if (size !== null) windows.add(size);
    forEachCallSize(calls, (call) => {
      const bin = bins[Math.floor(call.context / width)] as SizeBin;
      count(bin.all, call);
      if (size === null) count(unjudged, call);
      else if (call.context * 100 > size * threshold.percent) {
        count(bin.large, call);
        count(getOrCreate(largeByRun, runId, noCalls), call);
      }
    });
  }
  return {
    all: sumCalls(bins.map((bin) => bin.all)),
    large: sumCalls(bins.map((bin) => bin.large)),
    unjudged,
    windows: [...windows].sort((a, b) => a - b),
    median: median(contexts),
    peak,
    bins,
    largeByRun,
  };
}

export interface LargeRun extends TurnLocation, Calls {
  /** Over the whole run. */
  peak: number;
}

/** The runs that made calls above the threshold, with what those calls used. Costliest first. */
export function getLargeRuns(db: Db, { largeByRun }: ContextSizes): LargeRun[] {
  return db
    .select({ ...RUN_LOCATION, at: runs.at, peak: runs.peakContext })
    .from(runs)
    .where(among(runs.id, largeByRun.keys()))
    .all()
    .map((run) => ({ ...run, turn: 0, ...(largeByRun.get(run.runId) as Calls) }))
    .sort((a, b) => b.cost - a.cost || b.weighted - a.weighted || a.at - b.at);
}
