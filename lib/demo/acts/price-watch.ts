import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { closeMainThread, openMainThread, request } from "../format/main-thread";
import { respond } from "../format/respond";
import { Session } from "../format/session";
import { PROJECTS } from "../story/projects";
import { ROLES } from "../story/roles";
import type { Era } from "../story/timeline";
import { assign } from "./agent";
import { launch } from "./delegation";
import { hitApiError } from "./incidents";
import { act } from "./moves";

/** Its last nights, the latest last. */
export const PRICE_WATCH_NIGHTS = [
  ...["usual", "usual", "usual", "usual", "usual", "usual", "missed"],
  ...["usual", "failed", "usual", "heavy", "usual", "usual"],
] as const;

/** Each stage's usual billable tokens. */
const STAGES = {
  "Fetch the price lists": 125_000,
  "Match the products": 20_000,
  "Check the changes": 115_000,
  "Write the summary": 15_000,
};
const HEAVY = { stage: "Match the products", size: 330_000 };

interface Night {
  day: string;
  startsAt: number;
  course: (typeof PRICE_WATCH_NIGHTS)[number];
  scale: number;
}

/** One night of a job whose four stages are agents of one type. */
export function watchPrices(random: Random, era: Era, { day, startsAt, course, scale }: Night): Session {
  const plan = { project: PROJECTS.watch, era, topic: "the prices", title: `Price watch, ${day}`, isScripted: true };
  const thread = openMainThread(new Session(plan, random), startsAt);
  request(thread, `Compare our competitors' prices with ours. Use the lists of ${day}.`);
  for (const [description, usual] of Object.entries(STAGES).slice(0, course === "failed" ? 1 : undefined)) {
    const size = course === "heavy" && description === HEAVY.stage ? HEAVY.size : random.around(usual, 0.06);
    const stage = { description, brief: `${description}. Stop when done, and answer in 200 words.`, reportWords: 150 };
    const assignment = { ...assign(thread, ROLES.builder), ...stage, model: era.mainModel };
    act(thread, launch(thread, { ...assignment, size: size * Math.min(1, scale) }, "foreground"));
  }
  if (course === "failed") hitApiError(thread);
  else respond(thread, { text: anyWords(random, 60) });
  closeMainThread(thread);
  return thread.session;
}
