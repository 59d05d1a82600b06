"use server";

import { parseFilter } from "@/lib/query/filter";
import { attempt, type SaveResult } from "./save-settings";

/** The check of a `ViewForm` whose own fields take any value. It still finds out that the server is gone. */
export async function checkFilter(query: string): Promise<SaveResult> {
  return attempt(() => parseFilter(new URLSearchParams(query), "UTC"));
}
