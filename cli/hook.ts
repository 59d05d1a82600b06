// The bare `tokentab hook`. It must never reach commander, zod, drizzle or the prices.
import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { answerEvent } from "@/lib/features/hooks/answer-event";
import { parseEvent } from "@/lib/features/hooks/protocol";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { messageOf } from "@/lib/util/errors";

const [STDIN, STDOUT] = [0, 1];

/** Exits with 0 whatever happens. No answer means that the client goes on as if there were no hook. */
export async function answerStandardInput(data: string | undefined): Promise<void> {
  try {
    if (fstatSync(STDIN).isCharacterDevice()) {
      throw new Error("This answers Claude Code's hook events on standard input. Did you mean tokentab hook install?");
    }
    const answer = await answerEvent(parseEvent(readFileSync(STDIN, "utf8")), resolveDataFolder(data));
    if (answer) writeFileSync(STDOUT, JSON.stringify(answer));
  } catch (error) {
    console.error(`tokentab: ${messageOf(error)}`);
  }
}
