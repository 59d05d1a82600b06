import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@/lib/util/random";
import { SCENES } from "./acts/under-way";

/** The running process that stands for each session's own. */
interface Host {
  pid: number;
  procStart: string | undefined;
}

const SEED = 70_000;

/** Starts the demo's sessions under way. The function that it gives writes all that they have done up to a moment. */
export function playUnderWay(folder: string, host: Host, now: number): (until: number) => void {
  mkdirSync(join(folder, "sessions"), { recursive: true });
  const players = SCENES.map((sceneOf, index) => {
    const { session, hasProcessFile, beats } = sceneOf(new Random(SEED + index), now);
    let next = beats.next();
    return (until: number): void => {
      for (; !next.done && next.value.at <= until; next = beats.next()) {
        const { at, ...state } = next.value;
        const record = { ...host, sessionId: session.record.id, ...state, statusUpdatedAt: at };
        if (hasProcessFile) writeFileSync(join(folder, "sessions", `${index + 1}.json`), JSON.stringify(record));
      }
      session.save(folder, until);
    };
  });
  return (until) => {
    for (const play of players) play(until);
  };
}
