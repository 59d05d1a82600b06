import { and, eq, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { pathInRepository } from "@/lib/analysis/projects";
import { among } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { groupBy, maxBy } from "@/lib/util/collections";

/** What a session knew of a file that it was refused. */
interface Refused {
  at: number;
  target: string | null;
  lines: number | null;
  tokensPerLine: number | null;
}

/** Only for an archive in which no file was ever read. */
const ASSUMED_TOKENS_PER_LINE = 15;

function getTokensPerLine(db: Db): number {
  const sums = db
    .select({ tokens: total(reads.tokens), lines: total(reads.fileLines) })
    .from(reads)
    .where(and(eq(reads.whole, true), gt(reads.fileLines, 1), gt(reads.tokens, 0)))
    .get();
  return sums?.lines ? sums.tokens / sums.lines : ASSUMED_TOKENS_PER_LINE;
}

/** Completes a refused file's size from the read of it, in any session, that is nearest in time. */
export function getFileSizer(
  db: Db,
  refused: readonly Refused[],
): (file: Refused) => { lines: number; tokens: number } | null {
  const pathOf = ({ target }: Refused): string => pathInRepository(target ?? "");
  const wanted = refused.filter(({ lines, tokensPerLine }) => lines === null || tokensPerLine === null).map(pathOf);
  const others =
    wanted.length === 0
      ? []
      : db
          .select({
            target: reads.target,
            at: reads.at,
            whole: reads.whole,
            lines: reads.fileLines,
            tokens: reads.tokens,
          })
          .from(reads)
          .where(and(among(reads.target, wanted), gt(reads.fileLines, 0)))
          .all();
  const readsOf = groupBy(others, ({ target }) => target);
  let usualRate: number | undefined;

  return (file) => {
    const other = maxBy(readsOf.get(pathOf(file)) ?? [], ({ at }) => -Math.abs(at - file.at));
    const lines = file.lines ?? other?.lines;
    if (!lines) return null;
    const rate = other?.whole && other.lines && other.tokens ? other.tokens / other.lines : file.tokensPerLine;
    if (rate !== null) return { lines, tokens: lines * rate };
    usualRate ??= getTokensPerLine(db);
    return { lines, tokens: lines * usualRate };
  };
}
