import { addDays, type Day, daysBetween, weekOf } from "@/lib/util/days";
import { Random } from "@/lib/util/random";
import { startOfDay, today } from "@/lib/util/zones";
import { visitCodex } from "./acts/codex-visit";
import { converse } from "./acts/conversation";
import { runExperiment, type Trial } from "./acts/experiment";
import { FAN_OUT, NIGHTLY_DIGEST, runJob } from "./acts/pipeline";
import { PRICE_WATCH_NIGHTS, watchPrices } from "./acts/price-watch";
import type { Session } from "./format/session";
import { eraAt, MILESTONES, RATE_LIMITS } from "./story/timeline";
import type { SessionRecord } from "./tally/record";
import { type Tally, tallyOf } from "./tally/tally";

export interface DemoOptions {
  /** Ids come from the seed, so two stories for one archive need two seeds. */
  seed?: number;
  /** Today by default. */
  lastDay?: Day;
  /** By default, back to the Monday of the tenth week. */
  days?: number;
  /** How busy each day is. At 1, ten weeks hold about 24,000 calls in 300 MB. */
  scale?: number;
  /** The zone of the working hours and of the tally's weeks. UTC by default. */
  zone?: string;
}

export interface Demo extends Tally {
  /** The first day after each event of the story. */
  milestones: Record<keyof typeof MILESTONES, Day>;
  trials: Trial[];
}

const WEEKS = 10;
const HOUR_MS = 3_600_000;
const WEEKEND_PACE = 0.15;
const CODEX_VISITS_PER_WORKDAY = 0.8;

/** Writes made-up Claude Code and Codex transcripts under `folder`, and returns what a correct import must find in them. */
export function writeDemo(folder: string, options: DemoOptions = {}): Demo {
  const { seed = 1, scale = 1, zone = "UTC", lastDay = today(zone) } = options;
  const days = options.days ?? 7 * (WEEKS - 1) + daysBetween(weekOf(lastDay), lastDay).length;
  const random = new Random(seed);
  const until = Math.min(Date.now(), startOfDay(addDays(lastDay, 1), zone));
  const dayReaching = (progress: number): Day => addDays(lastDay, Math.ceil(progress * days) + 1 - days);
  const records: SessionRecord[] = [];

  function keep(session: Pick<Session, "endsAt" | "record" | "save">): void {
    if (session.endsAt >= until) return;
    session.save(folder);
    records.push(session.record);
  }

  for (let index = 0; index < days; index++) {
    const day = addDays(lastDay, index + 1 - days);
    const era = eraAt(index / days);
    const midnight = startOfDay(day, zone);
    const between = (from: number, to: number): number => midnight + random.between(from * HOUR_MS, to * HOUR_MS);

    for (let jobs = random.round(scale); jobs > 0; jobs--) keep(runJob(random, era, between(2, 2.1), NIGHTLY_DIGEST));
    if (day === dayReaching(MILESTONES.fanOut)) keep(runJob(random, era, between(3, 4), FAN_OUT));

    const isWeekend = new Date(day).getUTCDay() % 6 === 0;
    const pace = (isWeekend ? WEEKEND_PACE : 1) * (0.7 + 0.6 * random.evenly("pace"));
    const isLimited = RATE_LIMITS.some((progress) => day === dayReaching(progress));
    for (let left = Math.max(random.round(era.requestsPerWorkday * pace * scale), Number(isLimited)); left > 0; ) {
      const requests = Math.min(left, random.around(12, 0.45, random.evenly("session")));
      left -= requests;
      keep(converse(random, era, { startsAt: between(8, 15), requests, hitsRateLimit: isLimited && left === 0 }));
    }
    for (let visits = random.round(CODEX_VISITS_PER_WORKDAY * pace * scale); era.codexModel && visits > 0; visits--) {
      keep(visitCodex(random, era.codexModel, between(9, 17)));
    }
  }
  // These two have generators of their own, so that the rest of the story does not depend on them.
  const experimentAt = startOfDay(dayReaching(MILESTONES.experiment), zone) + 10 * HOUR_MS;
  const trials = runExperiment(new Random(-seed), eraAt(MILESTONES.experiment), experimentAt, scale);
  for (const [session] of trials) keep(session);
  const nightly = new Random(-seed - 1_000);
  for (const [ago, course] of PRICE_WATCH_NIGHTS.toReversed().slice(0, days).entries()) {
    const day = addDays(lastDay, -ago);
    const night = { day, startsAt: startOfDay(day, zone) + 4 * HOUR_MS, course, scale };
    if (course !== "missed") keep(watchPrices(nightly, eraAt((days - 1 - ago) / days), night));
  }
  // Whatever the hour, the last few hold something.
  keep(converse(random, eraAt((days - 1) / days), { startsAt: until - HOUR_MS, requests: 3, isQuick: true }));

  const milestones = Object.entries(MILESTONES).map(([name, progress]) => [name, dayReaching(progress)]);
  return {
    ...tallyOf(records, zone),
    milestones: Object.fromEntries(milestones),
    trials: trials.map(([, trial]) => trial),
  };
}
