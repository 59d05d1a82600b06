import { groupBy, sumBy } from "@/lib/util/collections";
import type { RepeatKind } from "./repeats";

/** Agents on one question are flagged when together they are over this many median runs. */
const QUESTION_MULTIPLE = 2;

/** An agent of a fan-out. Null is unknown. */
export interface Member {
  id: number;
  question: number | null;
  session: string;
  title: string;
  project: string;
  agent: string;
  phase: string | null;
  at: number;
  size: number | null;
  typeMedian: number | null;
  calls: number;
  billable: number;
  cost: number | null;
  prefix: number;
  prefixCost: number;
}

/** Work done more than once. Its calls, tokens and cost are those beyond one agent's. */
export interface RepeatedWork {
  kind: RepeatKind | "question";
  /** Null for the sum of the smallest. */
  target: string | null;
  agents: number;
  calls: number;
  tokens: number;
  cost: number | null;
  repeatedBy: number;
}

export interface FanOut {
  id: number;
  first: Member;
  members: Member[];
  size: number | null;
  /** Its size in median runs, each agent against its own type. */
  multiple: number | null;
  meanPrefix: number;
  prefixCost: number | null;
  /** The dearest first. */
  repeated: RepeatedWork[];
  /** Of its repeated fetches. Shared questions stay out, since their cost includes those fetches. */
  repeatedTokens: number;
  repeatedCost: number | null;
}

/** `members` are in the order in which they started. */
export function summariseFanOut(id: number, members: Member[], fetches: RepeatedWork[]): FanOut {
  const isPriced = members.every(({ cost }) => cost !== null);
  const repeated = [...sharedQuestions(members), ...fetches].map((work) => (isPriced ? work : { ...work, cost: null }));
  return {
    id,
    first: members[0] as Member,
    members,
    size: sumKnown(members.map(({ size }) => size)),
    multiple: multipleOf(members),
    meanPrefix: sumBy(members, ({ prefix }) => prefix) / members.length,
    prefixCost: isPriced ? sumBy(members, ({ prefixCost }) => prefixCost) : null,
    repeated: repeated.sort(dearestFirst),
    repeatedTokens: sumBy(fetches, ({ tokens }) => tokens),
    repeatedCost: isPriced ? sumBy(fetches, ({ cost }) => cost ?? 0) : null,
  };
}

function dearestFirst(a: RepeatedWork, b: RepeatedWork): number {
  return (b.cost ?? 0) - (a.cost ?? 0) || b.tokens - a.tokens;
}

function sharedQuestions(members: Member[]): RepeatedWork[] {
  return [...groupBy(members, ({ question }) => question)].flatMap(([question, askers]): RepeatedWork[] => {
    const [first, second] = askers;
    const multiple = multipleOf(askers) ?? 0;
    if (question === null || !first || !second || multiple <= QUESTION_MULTIPLE) return [];
    const beyondOne = (amountOf: (member: Member) => number): number => sumBy(askers, amountOf) * (1 - 1 / multiple);
    return [
      {
        kind: "question",
        target: first.title,
        agents: askers.length,
        calls: Math.round(beyondOne(({ calls }) => calls)),
        tokens: Math.round(beyondOne(({ billable }) => billable)),
        cost: beyondOne(({ cost }) => cost ?? 0),
        repeatedBy: second.id,
      },
    ];
  });
}

function multipleOf(members: Member[]): number | null {
  return sumKnown(members.map(({ size, typeMedian }) => (size !== null && typeMedian ? size / typeMedian : null)));
}

function sumKnown(amounts: (number | null)[]): number | null {
  return amounts.includes(null) ? null : sumBy(amounts, (amount) => amount ?? 0);
}

/** All the repeated work of some fan-outs, the dearest first. */
export function repeatedWorkOf(fanOuts: readonly FanOut[]): (RepeatedWork & { fanOut: FanOut })[] {
  return fanOuts.flatMap((fanOut) => fanOut.repeated.map((work) => ({ ...work, fanOut }))).sort(dearestFirst);
}
