"use server";

import { revalidatePath } from "next/cache";
import { dismissAlert } from "@/lib/features/alerts/queries";
import { shownArchive } from "@/lib/server/runtime";
import { attempt, type SaveResult } from "@/lib/server/save-settings";

export async function hideAlert(id: string): Promise<SaveResult> {
  return attempt(() => {
    dismissAlert(shownArchive().db, id);
    revalidatePath("/", "layout");
  });
}
