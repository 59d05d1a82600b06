import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type Db, folderOf, writing } from "@/db/connection";
import { getNote, setNote } from "@/db/notes";
import { settingsPath } from "@/lib/settings/data-folder";
import { PatternFault, parseSettings, readSettingsFile, writeSettingsFile } from "@/lib/settings/file";
import type { Settings } from "@/lib/settings/schema";
import { messageOf } from "@/lib/util/errors";
import { InputError } from "@/lib/util/input-error";

// The archive holds the last good settings, and settings.json is the way to edit them by hand.

export interface HeldSettings {
  settings: Settings;
  /** Rises with each change. Work that began under another revision is not committed. */
  revision: number;
}

export interface LoadedSettings extends HeldSettings {
  /** Why the file is not in use. */
  problem: InputError | null;
}

const DEFAULTS = parseSettings({});

export function isCurrentRevision(db: Db, revision: number): boolean {
  return getNote(db, "settings")?.revision === revision;
}

/** Takes in an edit of the file, and puts back a file that is gone. Throws only if no settings were ever good. */
export function loadSettings(db: Db): LoadedSettings {
  const { held, wanted, problem, needsFile } = compare(db);
  if (held && isDeepStrictEqual(wanted, held.settings) && !needsFile) return { ...held, problem };
  return writing(db, () => {
    // Again under the lock, since another writer may have saved in between.
    const latest = compare(db);
    if (latest.needsFile) writeSettingsFile(settingsPath(folderOf(db)), latest.wanted);
    return { ...hold(db, latest.wanted, latest.held), problem: latest.problem };
  });
}

/** What `loadSettings` would give, without a write. */
export function peekAtSettings(db: Db): Omit<LoadedSettings, "revision"> {
  const { wanted, problem } = compare(db);
  return { settings: wanted, problem };
}

/** Under the write lock, so that no writer loses another's change. A bad value changes nothing. */
export function updateSettings(db: Db, change: (current: Settings) => Partial<Settings>): Settings {
  return writing(db, () => {
    const { held, wanted, problem, isReplaceable } = compare(db);
    // To save would overwrite an edit that only needs mending.
    if (problem && !isReplaceable) throw problem;
    const next = parseSettings({ ...wanted, ...change(wanted) });
    hold(db, next, held);
    writeSettingsFile(settingsPath(folderOf(db)), next);
    return next;
  });
}

function hold(db: Db, settings: Settings, held: HeldSettings | undefined): HeldSettings {
  if (held && isDeepStrictEqual(settings, held.settings)) return held;
  const next = { settings, revision: (held?.revision ?? 0) + 1 };
  setNote(db, "settings", next);
  return next;
}

interface Comparison {
  held: HeldSettings | undefined;
  /** The file's if it is good, and otherwise those held. */
  wanted: Settings;
  problem: InputError | null;
  /** Despite its problem, the file holds nothing that a save would lose. */
  isReplaceable?: boolean;
  needsFile?: boolean;
}

function compare(db: Db): Comparison {
  const path = settingsPath(folderOf(db));
  const note = getNote(db, "settings");
  const held = note && { revision: note.revision, settings: parseSettings(note.settings) };
  const lastGood = held?.settings ?? DEFAULTS;
  try {
    // A privacy choice ends only when the file says so, never because a line is lost.
    const { storeRequestText, forgottenProjects } = lastGood;
    const wanted = readSettingsFile(path, { storeRequestText, forgottenProjects });
    if (wanted || isDeepStrictEqual(lastGood, DEFAULTS)) return { held, wanted: wanted ?? DEFAULTS, problem: null };
    if (!existsSync(path)) return { held, wanted: lastGood, problem: null, needsFile: true };
    return { held, wanted: lastGood, problem: new InputError("settingsEmpty", { path }), isReplaceable: true };
  } catch (error) {
    const problem =
      error instanceof InputError ? error : new InputError("settingsUnreadable", { path }, messageOf(error));
    // A pattern that matches nothing is no reason to set the rest of the file aside.
    if (problem instanceof PatternFault) return { held, wanted: problem.rest, problem, isReplaceable: true };
    if (!held) throw problem;
    return { held, wanted: lastGood, problem };
  }
}
