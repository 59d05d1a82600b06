import { words } from "./options";
import type { Command, Shell } from "./types";

interface Wrapper {
  /** Its options that take a value. */
  withValue: readonly string[];
  /** How many words of its own follow its options, as a duration follows `timeout`. */
  operands: number;
}

function wrapper(withValue = "", operands = 0): Wrapper {
  return { withValue: words(withValue), operands };
}

const TIMEOUT = wrapper("-s -k --signal --kill-after", 1);
const NPX = wrapper("-p --package -w --workspace --prefix");
const UV = wrapper("-p --python --with --from --project --directory --package --extra --group --env-file");

/** Programs that only run the program that follows them. */
const WRAPPERS = new Map<string, Wrapper>([
  ["sudo", wrapper("-u -g -h -p -C -D -R -T -U --user --group --chdir")],
  ["doas", wrapper("-u -C")],
  ["env", wrapper("-u -C --unset --chdir")],
  ["timeout", TIMEOUT],
  ["gtimeout", TIMEOUT],
  ["time", wrapper("-f -o")],
  ["nice", wrapper("-n")],
  ["ionice", wrapper("-c -n")],
  ["stdbuf", wrapper("-i -o -e")],
  ["flock", wrapper("-w -E", 1)],
  ["xargs", wrapper("-I -J -n -P -L -d -E -s -a")],
  ["npx", NPX],
  ["bunx", NPX],
  ["uvx", UV],
  ["uv run", UV],
  ["conda run", wrapper("-n -p --name --prefix")],
  ["direnv exec", wrapper("", 1)],
  ...words("nohup setsid command builtin exec caffeinate cross-env xvfb-run").map((name) => [name, wrapper()] as const),
  ...["npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "bun x"].map((name) => [name, NPX] as const),
  ...["poetry run", "pipenv run", "pipx run", "pdm run", "bundle exec", "mise exec", "mise x"].map(
    (name) => [name, wrapper()] as const,
  ),
]);
/** `mise exec node@22 -- npm test` names its tools first. */
const AFTER_DASHES = /^mise /;
const ASSIGNMENT = /^\w+=/;
const FOLDER_OR_ENDING = /^.*[\\/]|\.(?:exe|cmd|bat)$|@[\w.^~-]+$/gi;

/** The program that some words really start: `sudo -u ana env CI=1 npm test` is `npm test`. */
export function unwrap(line: readonly string[]): Pick<Command, "program" | "args"> {
  for (let start = 0; ; ) {
    const program = (line[start] ?? "").replace(FOLDER_OR_ENDING, "");
    const next = wrappedAt(program, line, start + 1);
    if (next >= line.length) return { program, args: line.slice(start + 1) };
    start = next;
  }
}

/** Past the end of the line if the program runs no other. */
function wrappedAt(program: string, line: readonly string[], firstArg: number): number {
  const isSingle = WRAPPERS.has(program);
  const name = isSingle ? program : `${program} ${line[firstArg]}`;
  const found = WRAPPERS.get(name);
  // `command -v git` only looks for git.
  if (!found || (name === "command" && /^-v$/i.test(line[firstArg] ?? ""))) return line.length;
  let index = isSingle ? firstArg : firstArg + 1;
  if (AFTER_DASHES.test(name)) return line.indexOf("--", index) + 1 || line.length;
  for (let word = line[index]; word && (word[0] === "-" || ASSIGNMENT.test(word)); word = line[index]) {
    index += found.withValue.includes(word) ? 2 : 1;
  }
  return index + found.operands;
}

const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
const WINDOWS_SHELL = /^(?:pwsh|powershell|cmd)$/i;
const POSIX_SCRIPT_OPTION = /^-[a-z]*c[a-z]*$/;
const WINDOWS_SCRIPT_OPTION = /^(?:-c|-command|\/\/?[ck])$/i;

/** The line that a command hands to another shell, as `bash -lc LINE` does. */
export function innerLine({
  program,
  args,
  inputText,
}: Pick<Command, "program" | "args" | "inputText">): { line: string; shell: Shell } | null {
  if (program === "eval") return { line: args.join(" "), shell: "posix" };
  if (POSIX_SHELL.test(program)) {
    const option = args.findIndex((arg) => POSIX_SCRIPT_OPTION.test(arg));
    const isScriptFile = args.some((arg) => arg[0] !== "-");
    const line = option < 0 ? !isScriptFile && inputText : args.slice(option + 1).find((arg) => arg[0] !== "-");
    return line ? { line, shell: "posix" } : null;
  }
  const option = WINDOWS_SHELL.test(program) ? args.findIndex((arg) => WINDOWS_SCRIPT_OPTION.test(arg)) : -1;
  return option < 0 ? null : { line: args.slice(option + 1).join(" "), shell: "windows" };
}
