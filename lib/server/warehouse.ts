import { recentAnswers } from "@/lib/features/warehouse/read/recent-answers";
import type { WarehouseReader } from "@/lib/features/warehouse/read/sql";
import { runtime } from "./runtime";

/** More would hold up every other page. The command line has no limit. */
const MOST_ROWS = 400_000;

/** Not part of the runtime: made by the command, its errors would be of classes that no page knows. */
let reader: Promise<WarehouseReader> | undefined;

/** Null on a server that shows its archive, which never loads ClickHouse's client. */
export async function getWarehouse(): Promise<WarehouseReader | null> {
  const address = runtime().warehouse;
  if (!address) return null;
  reader ??= import("@/lib/features/warehouse/connection").then(({ Connection }) =>
    recentAnswers(new Connection(address, MOST_ROWS)),
  );
  return reader;
}
