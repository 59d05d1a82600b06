"use server";

import { parseWholeNumber } from "@/lib/query/filter";
import { attempt, type SaveResult } from "@/lib/server/save-settings";

export async function checkNumber(name: string, min: number, max: number, query: string): Promise<SaveResult> {
  return attempt(() => parseWholeNumber(new URLSearchParams(query), name, min, max));
}
