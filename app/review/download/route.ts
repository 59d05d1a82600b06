import type { NextRequest } from "next/server";
import { getLocale } from "next-intl/server";
import { reading } from "@/db/connection";
import { UserError } from "@/lib/errors";
import { parseChoice, parseFilter } from "@/lib/filter";
import { REVIEW_FORMATS, reviewFileName } from "@/lib/review/file-name";
import { reviewFile } from "@/lib/review/files";
import { parseReviewOptions } from "@/lib/review/options";
import { getReview } from "@/lib/review/review";
import { getArchive } from "@/lib/web/archive";
import { getSettings, isDemo, zoneOf } from "@/lib/web/environment";
import { inReplayWorker } from "@/lib/web/replay";
import { fileResponse, refuse } from "@/lib/web/responses";

export async function GET({ nextUrl: { searchParams: params } }: NextRequest): Promise<Response> {
  try {
    const db = await getArchive();
    const settings = getSettings();
    const filter = parseFilter(params, zoneOf(settings));
    const format = parseChoice(params, "format", REVIEW_FORMATS, "md");
    const options = parseReviewOptions(db, filter, params);
    const review = reading(db, () => getReview(db, filter, settings, options));
    const ranking = await inReplayWorker("actions", review.filter, settings, review.savingUnit);
    const content = reviewFile(review, ranking, { format, locale: await getLocale(), isDemo: isDemo() });
    return fileResponse(
      content,
      format === "md" ? "text/markdown" : "text/csv",
      reviewFileName(options.week, format, isDemo()),
    );
  } catch (error) {
    if (error instanceof UserError) return refuse(400, error.message);
    throw error;
  }
}
