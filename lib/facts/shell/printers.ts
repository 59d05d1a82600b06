import { ALL_LINES, type Lines, linesBetween, within } from "./lines";
import { readArguments, words } from "./options";
import type { Command } from "./types";

/** What a program shows of its files or, if it names none, of its input. */
export interface Printed {
  files: string[];
  lines: Lines;
}

type Printer = (args: readonly string[]) => Printed | null;

const END = Number.POSITIVE_INFINITY;
const DEFAULT_LINES = 10;
const SED_RANGE = /^(\d+)(?:,(\+?)(\d+|\$))? ?p(?:; ?\d*q)?;?$/;
const SED_QUIT = /^(\d+)q$/;
/** A script that only picks lines by their numbers. */
const AWK_RANGE = /^\(? ?F?NR ?[<>=]/;

const whole =
  (withValue = ""): Printer =>
  (args) => ({ files: readArguments(args, words(withValue)).operands, lines: ALL_LINES });

/** The files of `head` or `tail`, and the count after `-n`: undefined if it counts bytes. */
function counted(args: readonly string[]): { files: string[]; count: string | undefined } {
  const spelled = args.map((arg) => arg.replace(/^-(?=\d+$)/, "-n"));
  const { options, operands } = readArguments(spelled, ["-n", "-c", "--lines", "--bytes"]);
  const count = options.get("-n") ?? options.get("--lines") ?? String(DEFAULT_LINES);
  return { files: operands, count: options.has("-c") || options.has("--bytes") ? undefined : count };
}

const head: Printer = (args) => {
  const { files, count } = counted(args);
  return { files, lines: linesBetween(1, Number(count)) };
};

const tail: Printer = (args) => {
  const { files, count } = counted(args);
  return { files, lines: count?.startsWith("+") ? linesBetween(Number(count), END) : null };
};

const sed: Printer = (args) => {
  if (args.some((arg) => /^(?:-[a-zA-Z]*i|--in-place)/.test(arg))) return null;
  const spelled = args.flatMap((arg) => (/^-[nEr]+e$/.test(arg) ? [arg.slice(0, -1), "-e"] : arg));
  const { options, operands } = readArguments(spelled, ["-e", "-f", "--expression"]);
  const script = options.get("-e") ?? options.get("--expression") ?? options.get("-f") ?? operands.shift() ?? "";
  const isOneScript = spelled.indexOf("-e") === spelled.lastIndexOf("-e");
  return { files: operands, lines: isOneScript ? sedLines(script.trim()) : null };
};

function sedLines(script: string): Lines {
  const [, first, plus, last = first] = SED_RANGE.exec(script) ?? [];
  if (first === undefined) return linesBetween(1, Number(SED_QUIT.exec(script)?.[1]));
  return linesBetween(Number(first), last === "$" ? END : Number(last) + (plus ? Number(first) : 0));
}

const awk: Printer = ([script = "", ...files]) => (AWK_RANGE.test(script) ? { files, lines: null } : null);

const bat: Printer = (args) => {
  const { options, operands } = readArguments(args, words("-r -l --line-range --language --style --paging --color"));
  return { files: operands, lines: options.has("-r") || options.has("--line-range") ? null : ALL_LINES };
};

const CMDLET_OPTIONS = words(
  "-path -literalpath -encoding -erroraction -readcount -totalcount -head -first -tail -last -skip -index",
);

/** `Get-Content` and `Select-Object`, whose options know no case. */
const cmdlet: Printer = (args) => {
  const spelled = args.map((arg) => (arg[0] === "-" ? arg.toLowerCase() : arg));
  const { options, operands } = readArguments(spelled, CMDLET_OPTIONS);
  const named = options.get("-path") ?? options.get("-literalpath");
  const files = (named ? [named, ...operands] : operands).flatMap((list) => list.split(",")).filter(Boolean);
  if (options.has("-tail") || options.has("-last")) return { files, lines: null };
  const index = options.get("-index")?.split("..").map(Number);
  if (index) return { files, lines: linesBetween(Number(index[0]) + 1, Number(index.at(-1)) + 1) };
  const count = Number(options.get("-totalcount") ?? options.get("-head") ?? options.get("-first") ?? END);
  return { files, lines: within(linesBetween(Number(options.get("-skip") ?? 0) + 1, END), linesBetween(1, count)) };
};

const select: Printer = (args) => ({ files: [], lines: args.length > 0 ? (cmdlet(args)?.lines ?? null) : null });

/** Keeps every line of its input. */
const relay: Printer = () => ({ files: [], lines: ALL_LINES });

/** Keeps a part of each line, or numbers it. */
const reshape: Printer = () => ({ files: [], lines: null });

const PRINTERS = new Map<string, Printer>([
  // In PowerShell `cat` is `Get-Content`, and none of that one's options means anything to the other.
  ...words("cat get-content gc").map((name) => [name, cmdlet] as const),
  ["nl", whole("-b -w -s -v -n -i")],
  ["less", whole()],
  ["more", whole()],
  ["bat", bat],
  ["batcat", bat],
  ["head", head],
  ["tail", tail],
  ["sed", sed],
  ["awk", awk],
  ["select-object", select],
  ...words("tee out-string out-host").map((name) => [name, relay] as const),
  ...words("cut fold foreach-object %").map((name) => [name, reshape] as const),
]);

/** A glance that spares a line the parser: false only if it shows no file. */
export function mayPrint(line: string): boolean {
  return (line.toLowerCase().match(/[\w-]+/g) ?? []).some((word) => word === "type" || PRINTERS.has(word));
}

/** Null for a program that does more than show text: a search or a count is no read. */
export function printedBy({ program, args }: Command): Printed | null {
  // In a POSIX shell `type` describes a program, whose name has no dot or slash.
  if (program === "type") return args.some((arg) => /[./]/.test(arg)) ? cmdlet(args) : null;
  return PRINTERS.get(program.toLowerCase())?.(args) ?? null;
}
