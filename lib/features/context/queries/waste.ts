import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import { getMissCauses, type MissCauses } from "./cache-misses";
import { type FileHistory, getFileSizes } from "./file-sizes";
import { getRanking, type Ranked } from "./ranking";

export interface Waste {
  misses: MissCauses;
  whole: Ranked[];
  repeat: Ranked[];
  longFiles: FileHistory[];
}

/** A file is long above `lines`. */
export function getWaste(db: Db, filter: Filter, lines: number): Waste {
  return {
    misses: getMissCauses(db, filter),
    whole: getRanking(db, filter, { by: "whole", lines }),
    repeat: getRanking(db, filter, { by: "repeat", lines }),
    longFiles: getFileSizes(db, filter, { lines }),
  };
}
