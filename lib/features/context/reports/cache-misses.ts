import { parseChoice } from "@/lib/query/filter";
import { type Columns, fields, type Report, tableOf } from "@/lib/query/report";
import {
  chosenMisses,
  eachMissedCall,
  getMissCauses,
  getMissedCalls,
  missesByPause,
  parseMissChoice,
} from "../queries/cache-misses";
import { LOCATION_COLUMNS, PRICE_COLUMNS } from "./context-columns";

const COUNT_COLUMNS: Columns<{ misses: number | null; tokens: number | null; weighted: number; cost: number }> = {
  ...fields("misses", "tokens"),
  ...PRICE_COLUMNS,
};

/** By cause, the rows add up to the ledger's `cache_miss`. */
export const cacheMisses: Report = ({ db, filter, params }) => {
  const calls = getMissedCalls(db, filter);
  if (parseChoice(params, "by", ["cause", "pause"], "cause") === "pause") {
    return tableOf(missesByPause(calls), { pause_up_to: (row) => row.pause, ...COUNT_COLUMNS });
  }
  const { causes, minor } = getMissCauses(db, filter, calls);
  return tableOf([...causes, { cause: "minor", reason: null, misses: null, tokens: null, ...minor }], {
    ...fields("cause", "reason"),
    ...COUNT_COLUMNS,
  });
};

export const missedCalls: Report = ({ db, filter, params }) =>
  tableOf(chosenMisses(eachMissedCall(db, filter), parseMissChoice(params)), {
    ...LOCATION_COLUMNS,
    ...fields("cause", "reason"),
    pause_seconds: (row) => Math.round(row.pauseMs / 1000),
    tokens: (row) => row.tokens,
    ...PRICE_COLUMNS,
  });
