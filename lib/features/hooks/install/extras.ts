import type { Source } from "@/lib/settings/sources";
import type { ClientSettings } from "./client-settings";

/** The archive that an installation feeds. */
export interface Target {
  dataFolder: string;
  givenSources: readonly Source[];
  /** The dashboard's, if it was given. */
  port?: string;
  say(text: string): void;
}

/** A part of Claude Code's settings that `hook install` sets only when its option is given, and then keeps. */
export interface Extra {
  /** What the settings hold of it, a line for each thing. Empty where it is not installed. */
  describe(settings: ClientSettings): string[];
  /** In place of any earlier installation. */
  add(settings: ClientSettings, target: Target): ClientSettings;
  /** Gives back whatever it took the place of. */
  remove(settings: ClientSettings): ClientSettings;
}
