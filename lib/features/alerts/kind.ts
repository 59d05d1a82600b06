import type { Db } from "@/db/connection";
import type { LiveSession } from "@/lib/features/now";
import type { Settings } from "@/lib/settings/schema";
import type { Wording } from "./wording";

/** What each kind is given to look at. */
export interface Scene {
  db: Db;
  settings: Settings;
  zone: string;
  now: number;
  live: readonly LiveSession[];
}

export interface Finding<Figures> {
  /** The same for as long as its cause is: one key is one alert, however often it is found. */
  key: readonly (string | number)[];
  /** Stored, and sent to the webhook: they hold no request, command or path. */
  figures: Figures;
  session?: string;
  turn?: number | null;
  /** The sub-agent, if it is about one. */
  run?: number | null;
  /** When it ends at the latest, if that is known. */
  until?: number;
}

export interface Words {
  title: string;
  detail: string;
}

export interface AlertKind<Figures> {
  /** What is wrong at this instant. It is asked every few seconds, and an alert closes once it is not found. */
  find(scene: Scene): Finding<Figures>[];
  describe(figures: Figures, wording: Wording): Words;
  /** The page that tells more, in place of its session's. */
  href?(figures: Figures): string;
}
