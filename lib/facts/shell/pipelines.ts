import { type CommandArgument, forEachChild, parse, type Redirection, type SyntaxNode, type WordPart } from "unbash";
import { resolvePath } from "./paths";
import type { Command, Pipeline, Shell } from "./types";
import { asBash } from "./windows";
import { innerLine, unwrap } from "./wrappers";

/** Past these a line is read no further, so that none costs much. */
const MAX_CHARS = 20_000;
const MAX_COMMANDS = 200;
const MAX_DEPTH = 4;
const MAX_VARIABLE_CHARS = 500;

const CHANGES_FOLDER = /^(?:cd|pushd|chdir|set-location|push-location)$/i;
const LEAVES_FOLDER = /^(?:popd|pop-location)$/i;
const NO_FILE = /^(?:\/dev\/null|nul)$/i;
/** One pair of quotes, and nothing in them that the shell would change. */
const ONLY_QUOTED = /^(?:'[^']*'|"(?:[^"\\$`]|\\[^"\\$`\n])*")$/;

/** What a command takes from the line around it. */
interface Scope extends Pick<Command, "folder" | "output"> {
  previousFolder: string | null;
  variables: Map<string, string>;
  /** How many shells and substitutions it is inside. */
  depth: number;
  budget: { commands: number; chars: number };
}

/** What a command line runs, in order, through its chains, loops, wrappers and inner shells. It never throws. */
export function pipelinesIn(line: string, shell: Shell, folder: string | null = null): Pipeline[] {
  const variables = new Map([["HOME", "~"]]);
  return inLine(line, shell, {
    folder,
    previousFolder: folder,
    output: "shown",
    variables,
    depth: 0,
    budget: { commands: MAX_COMMANDS, chars: MAX_CHARS * MAX_DEPTH },
  });
}

/** For a part of a line whose changes of folder end with it. */
function innerScope(outer: Scope, output: Scope["output"], depth = outer.depth): Scope {
  const { folder, previousFolder, variables, budget } = outer;
  return { folder, previousFolder, output, variables, depth, budget };
}

function inLine(line: string, shell: Shell, scope: Scope): Pipeline[] {
  const start = line.slice(0, MAX_CHARS);
  return inNode(parse(shell === "windows" ? asBash(start) : start), scope);
}

function inNode(node: SyntaxNode, scope: Scope): Pipeline[] {
  if (scope.budget.commands <= 0 || scope.budget.chars <= 0) return [];
  switch (node.type) {
    case "Command":
      return inCommand(node, scope);
    case "Statement":
      return inNode(node.command, scope);
    case "Pipeline":
      return joined(node.commands.map((command) => inNode(command, scope)));
    case "Subshell":
      return inNode(node.body, innerScope(scope, scope.output));
    case "Redirected":
      return inNode(node.command, innerScope(scope, redirected(node.redirects, scope).output));
    case "For":
      return inLoop(node, scope);
    case "Function":
    case "Word":
    case "TestCommand":
    case "ArithmeticCommand":
      return [];
    default: {
      const pipelines: Pipeline[] = [];
      forEachChild(node, (child) => pipelines.push(...inNode(child, scope)));
      return pipelines;
    }
  }
}

/** A stage can be several commands, as in `(cat a; cat b) | head`: each is given the stages after it. */
function joined([first = [], ...later]: Pipeline[][]): Pipeline[] {
  const rest = later.flat(2);
  if (first.length === 0) return rest.length > 0 ? [rest] : [];
  return first.map((pipeline) => pipeline.concat(rest));
}

function inLoop({ name, wordlist = [], body }: Extract<SyntaxNode, { type: "For" }>, scope: Scope): Pipeline[] {
  const values = wordlist.length > 0 ? wordlist.map((word) => textOf(word, scope)) : ["$@"];
  return values.flatMap((value) => {
    scope.budget.commands--;
    scope.variables.set(name.value, value);
    return inNode(body, scope);
  });
}

function inCommand(node: Extract<SyntaxNode, { type: "Command" }>, scope: Scope): Pipeline[] {
  scope.budget.commands--;
  scope.budget.chars -= node.end - node.pos;
  if (!node.name) return node.prefix.flatMap((item) => (item.type === "Assignment" ? assign(item, scope) : []));
  const { program, args } = unwrap([node.name, ...node.args].map((word) => textOf(word, scope)));
  const { inputFile, inputText, output } = redirected(node.redirects, scope);
  const command = { program, args, folder: scope.folder, inputFile, inputText, output };
  for (const arg of node.args) if (arg.type === "Assignment") assign(arg, scope);
  changeFolder(command, scope);
  const inner = scope.depth < MAX_DEPTH && innerLine(command);
  if (!inner) return [[command]];
  return inLine(inner.line, inner.shell, innerScope(scope, output, scope.depth + 1));
}

function changeFolder({ program, args }: Command, scope: Scope): void {
  const goesBack = LEAVES_FOLDER.test(program) || (CHANGES_FOLDER.test(program) && args[0] === "-");
  if (!goesBack && !CHANGES_FOLDER.test(program)) return;
  const named = args.findLast((arg) => arg[0] !== "-") ?? "~";
  const next = goesBack ? scope.previousFolder : resolvePath(scope.folder, named.slice(0, MAX_VARIABLE_CHARS));
  scope.previousFolder = scope.folder;
  scope.folder = next;
}

/** Sets a variable, and gives what `NAME=$(command)` runs. */
function assign({ name, value }: Extract<SyntaxNode, { type: "Assignment" }>, scope: Scope): Pipeline[] {
  if (value.type !== "Word") return [];
  scope.variables.set(name, textOf(value, scope).slice(0, MAX_VARIABLE_CHARS));
  const [part] = value.parts ?? [];
  const [inner] = part?.type === "DoubleQuoted" ? part.parts : [part];
  const script = inner?.type === "CommandExpansion" && scope.depth < MAX_DEPTH && inner.script;
  return script ? inNode(script, innerScope(scope, "lost", scope.depth + 1)) : [];
}

function redirected(redirects: readonly Redirection[], scope: Scope): Omit<Command, "program" | "args" | "folder"> {
  const streams: ReturnType<typeof redirected> = { inputFile: null, inputText: null, output: scope.output };
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      streams.inputText = redirect.body.text;
      continue;
    }
    const { operator, descriptor, target } = redirect;
    const text = target ? textOf(target, scope) : "";
    const isOutput = descriptor === undefined || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
    if (operator === "<<<") streams.inputText = text;
    else if (operator === "<") streams.inputFile = text;
    else if (isOutput && !operator.endsWith("&")) streams.output = NO_FILE.test(text) ? "lost" : "file";
  }
  return streams;
}

/** A word without its quotes, and with the variables that the line itself has set. */
function textOf(word: CommandArgument, scope: Scope): string {
  // Most words are plain, and asking for a value has the parser read them again.
  if (word.type === "Assignment" || !/["'\\$`]/.test(word.text)) return word.text;
  if (ONLY_QUOTED.test(word.text)) return word.text.slice(1, -1);
  const parts = /[$`]/.test(word.text) ? word.parts : undefined;
  return parts ? expanded(parts, scope) : word.value;
}

function expanded(parts: readonly WordPart[], scope: Scope): string {
  const texts = parts.map((part) => {
    if (part.type === "DoubleQuoted") return expanded(part.parts, scope);
    if (part.type === "SimpleExpansion") return scope.variables.get(part.text.slice(1)) ?? part.text;
    if (part.type === "ParameterExpansion") return scope.variables.get(part.text.slice(2, -1)) ?? part.text;
    return "value" in part ? part.value : part.text;
  });
  return texts.join("").slice(0, MAX_CHARS);
}
