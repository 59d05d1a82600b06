import { type Model, OLD_OPUS, OPUS, SOL, UNPRICED } from "./models";

/** When things happen, as a share of the story's length. */
export const MILESTONES = {
  newModel: 0.2,
  instructionsCut: 0.3,
  fanOut: 0.35,
  secondClient: 0.4,
  clientUpdate: 0.45,
  boundedBriefs: 0.6,
  readHook: 0.7,
  experiment: 0.8,
  unpricedModel: 0.92,
};

/** The days on which the plan's limit is hit. */
export const RATE_LIMITS = [0.15, 0.35, 0.5, 0.55, 0.9];

export const MAX_READ_LINES = 800;

/** How things stand on one day. */
export interface Era {
  /** From 0 on the first day towards 1 on the last. */
  progress: number;
  clientVersion: string;
  mainModel: Model;
  /** Null until the user takes up Codex too. */
  codexModel: Model | null;
  requestsPerWorkday: number;
  /** Of requests. */
  delegatedShare: number;
  boundedShare: number;
  /** Of sub-agents' calls. The older client left some without their final count. */
  unprovenShare: number;
  /** The hub's CLAUDE.md is cut once, and grows back. */
  instructionLines: number;
  logLines: number;
  /** A hook refuses whole reads of longer files. */
  maxReadLines: number;
}

export function eraAt(progress: number): Era {
  const since = (milestone: keyof typeof MILESTONES): boolean => progress >= MILESTONES[milestone];
  return {
    progress,
    clientVersion: since("clientUpdate") ? "2.1.358" : "2.1.331",
    mainModel: since("newModel") ? OPUS : OLD_OPUS,
    codexModel: since("unpricedModel") ? UNPRICED : since("secondClient") ? SOL : null,
    requestsPerWorkday: since("boundedBriefs") ? 20.6 : 13,
    delegatedShare: since("boundedBriefs") ? 0.31 : 0.26,
    boundedShare: since("boundedBriefs") ? 0.88 : 0.1,
    unprovenShare: since("clientUpdate") ? 0 : 0.08,
    instructionLines: Math.round(since("instructionsCut") ? 30 + 190 * progress : 750 + 130 * progress),
    logLines: Math.round(1_000 + 1_000 * progress),
    maxReadLines: since("readHook") ? MAX_READ_LINES : Number.POSITIVE_INFINITY,
  };
}
