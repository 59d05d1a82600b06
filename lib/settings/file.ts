import { findNodeAtLocation, type JSONPath, type ParseError, parseTree } from "jsonc-parser";
import writeFileAtomic from "write-file-atomic";
import en from "zod/v4/locales/en.js";
import { InputError } from "@/lib/util/input-error";
import { readTextFile } from "@/lib/util/json-file";
import { faultOfPattern } from "./patterns";
import { type Settings, settingsSchema } from "./schema";

const IN_ENGLISH = { error: en().localeError };

export function parseSettings(value: unknown): Settings {
  const result = settingsSchema.safeParse(value, IN_ENGLISH);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError("badValue", { key: issue?.path.join(".") ?? "" }, issue?.message);
}

/** Null for a file that is missing or blank. A key that the file leaves out has its value in `unstated`, or its default. */
export function readSettingsFile(path: string, unstated: Partial<Settings> = {}): Settings | null {
  const text = readTextFile(path);
  if (text.trim() === "") return null;
  const lineAt = (offset = 0): number => text.slice(0, offset).split(/\r\n?|\n/).length;

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  if (tree?.type !== "object" || errors[0]) {
    // A comma too many or too few is only noticed at the next word, which is often on the next line.
    const before = text.slice(0, errors[0]?.offset).trimEnd();
    const isStrayComma = before.endsWith(",") && /^\s*[\]}]/.test(text.slice(before.length));
    throw new InputError("settingsSyntax", { path, line: lineAt(isStrayComma ? before.length : errors[0]?.offset) });
  }

  const { data, error } = settingsSchema.safeParse({ ...unstated, ...JSON.parse(text) }, IN_ENGLISH);
  const issue = error?.issues[0];
  const placeOf = (keys: JSONPath): string => `${path}:${lineAt(findNodeAtLocation(tree, keys)?.offset)}`;
  if (!issue) return data ? withSoundPatterns(data, placeOf) : null;
  const isUnknown = issue.code === "unrecognized_keys";
  const keys = [...issue.path, ...(isUnknown ? issue.keys.slice(0, 1) : [])] as JSONPath;
  const node = findNodeAtLocation(tree, [...keys]) ?? findNodeAtLocation(tree, keys.slice(0, -1));
  const place = { path, line: lineAt(node?.offset), key: keys.join(".") };
  throw isUnknown ? new InputError("settingsKey", place) : new InputError("settingsValue", place, issue.message);
}

/** A file that is good but for some of its patterns. */
export class PatternFault extends InputError {
  constructor(
    { problem, values }: InputError,
    /** The file without them. */
    readonly rest: Settings,
  ) {
    super(problem, values);
  }
}

function withSoundPatterns(settings: Settings, placeOf: (keys: JSONPath) => string): Settings {
  const { rules } = settings;
  const faults = rules.neverReadWhole.map((text, index) =>
    faultOfPattern(placeOf(["rules", "neverReadWhole", index]), text),
  );
  const fault = faults.find(Boolean);
  if (!fault) return settings;
  const neverReadWhole = rules.neverReadWhole.filter((_, index) => !faults[index]);
  throw new PatternFault(fault, { ...settings, rules: { ...rules, neverReadWhole } });
}

export function writeSettingsFile(path: string, settings: Settings): void {
  writeFileAtomic.sync(path, `${JSON.stringify(settings, null, 2)}\n`, { mode: 0o600 });
}
