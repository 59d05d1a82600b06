import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import { type Carried, getCarried } from "./carried";
import { type Extension, getExtensions } from "./extensions";
import { getInstructionFiles } from "./instruction-files";
import { getUnused, type Unused } from "./unused";

export interface SetupOverview {
  skills: Extension[];
  servers: Carried[];
  files: Carried[];
  unused: Unused;
}

export function getSetupOverview(db: Db, filter: Filter): SetupOverview {
  return {
    skills: getExtensions(db, filter, "skill"),
    servers: getCarried(db, filter, "mcp"),
    files: getInstructionFiles(db, filter),
    unused: getUnused(db, filter),
  };
}
