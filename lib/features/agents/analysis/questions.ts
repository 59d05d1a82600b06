import type { Run } from "@/lib/analysis/session-types";

/** The share of two briefs' distinct words that they must have in common. */
const MIN_SHARED_WORDS = 0.7;

interface Question {
  first: Run;
  words: Set<string>;
  runs: Run[];
}

/** The groups of a fan-out's agents that are of one type and got much the same brief. */
export function findSharedQuestions(fanOut: readonly Run[]): Run[][] {
  const questions: Question[] = [];
  for (const run of fanOut) {
    if (!run.brief) continue;
    const words = new Set(run.brief.toLowerCase().split(/[\s.,;:!?]+/));
    const asked = questions.find((question) => question.first.agent === run.agent && areAlike(question.words, words));
    if (asked) asked.runs.push(run);
    else questions.push({ first: run, words, runs: [run] });
  }
  return questions.map(({ runs }) => runs).filter((runs) => runs.length > 1);
}

function areAlike(a: Set<string>, b: Set<string>): boolean {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared / (a.size + b.size - shared) >= MIN_SHARED_WORDS;
}
