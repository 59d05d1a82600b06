import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { closeMainThread, openMainThread, request } from "../format/main-thread";
import { respond } from "../format/respond";
import { Session } from "../format/session";
import { PROJECTS } from "../story/projects";
import type { Era } from "../story/timeline";
import { edit, read, search } from "./file-tools";
import { act } from "./moves";

/** What the script that ran a session said of it. */
export interface Trial {
  session: string;
  label: string;
  mark: "passed" | "failed";
}

const TASK = "Make the rounding test of the VAT calculation pass, without changing the test.";
const RUNS_EACH = 12;
const LONGEST_GAP_MS = 20 * 60_000;

const CONFIGURATIONS = [
  { label: "read whole files", range: undefined, failsEvery: 12 },
  { label: "search first", range: { offset: 20, limit: 40 }, failsEvery: 6 },
];

/** One task that a script runs by turns in two configurations. The second reads less, in more calls, and fails more. */
export function runExperiment(random: Random, era: Era, startsAt: number, scale: number): [Session, Trial][] {
  const plan = { project: PROJECTS.billing, era, topic: "the VAT calculation", title: "Fix the VAT rounding test" };
  const trials: [Session, Trial][] = [];
  let at = startsAt;
  for (let run = 1; run <= Math.min(1, scale) * RUNS_EACH; run++) {
    for (const { label, range, failsEvery } of CONFIGURATIONS) {
      const session = new Session({ ...plan, isScripted: true }, random);
      const thread = openMainThread(session, at);
      request(thread, TASK);
      for (let left = random.between(5, 9); left > 0; left--) {
        const file = random.pick(session.files);
        if (range) act(thread, search(thread, file));
        act(thread, read(file, range));
      }
      act(thread, edit(thread, random.pick(session.files)));
      respond(thread, { text: anyWords(random, 40) });
      closeMainThread(thread);
      trials.push([session, { session: session.id, label, mark: run % failsEvery === 4 ? "failed" : "passed" }]);
      at = session.endsAt + random.between(0, LONGEST_GAP_MS);
    }
  }
  return trials;
}
