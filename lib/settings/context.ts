import type { Source } from "./sources";

/** What the command line says of a process. Its threads and its pages all go by it. */
export interface CommandContext {
  dataFolder: string;
  givenSources: Source[];
  givenZone: string | null;
  /** The data folder is a demo's. */
  isDemo: boolean;
}
