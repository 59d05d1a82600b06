import type { NextRequest } from "next/server";
import { getLocale } from "next-intl/server";
import { reading } from "@/db/connection";
import { REVIEW_FORMATS, reviewFileName } from "@/lib/features/review/file-name";
import { reviewFile } from "@/lib/features/review/files";
import { parseReviewOptions } from "@/lib/features/review/options";
import { getReview } from "@/lib/features/review/review";
import { parseChoice, parseFilter } from "@/lib/query/filter";
import { getArchive } from "@/lib/server/archive";
import { getSettings, isDemo, zoneOf } from "@/lib/server/environment";
import { inReplayWorker } from "@/lib/server/replay";
import { fileResponse, refuse } from "@/lib/server/responses";
import { UserError } from "@/lib/util/errors";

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
