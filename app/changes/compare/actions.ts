"use server";

import { parseSetChoices } from "@/lib/features/changes/set-choice";
import { attempt, type SaveResult } from "@/lib/server/save-settings";

export async function checkSets(query: string): Promise<SaveResult> {
  return attempt(() => parseSetChoices(new URLSearchParams(query)));
}
