import { readArguments, words } from "./options";
import type { Command } from "./types";

/** Programs whose first plain argument says what they do. */
const WITH_SUBCOMMANDS = new Set(
  words(`apt apt-get aws az brew bun bundle cargo claude composer conda deno docker dotnet flutter gcloud gh git go
  gradle gradlew helm just kubectl make mise mix mvn npm pip pip3 pnpm podman poetry rails rake rustup swift systemctl
  terraform uv yarn`),
);
/** Subcommands that need one word more: `npm run build`, `gh pr view`. */
const WITH_OBJECT = /^(?:(?:npm|pnpm|yarn|bun|mise) run|docker compose|gh (?:pr|issue|run|repo|release))$/;
const OPTIONS_WITH_VALUE = words(
  "-C -c -R -w -f -n --repo --prefix --filter --cwd --dir --workspace --directory --git-dir --work-tree --context",
);
/** These set the stage for the command that matters, and print next to nothing. */
const PREAMBLE = new Set(
  words(`cd pushd popd export set unset local source . echo printf sleep mkdir pwd [ test true false : read exit trap
  wait break continue set-location push-location pop-location write-host write-output start-sleep chcp`),
);
const PLAIN_WORD = /^[a-z][\w:.-]{0,60}$/i;
const FILE_NAME = /\.\w+$/;
/** Not a variable that only the running shell knew, nor a scrap of a syntax that is not Bash's. */
const PROGRAM = /^\w[\w .+\u00c0-\uffff-]{0,60}$/;

export function isPreamble({ program }: Command): boolean {
  return PREAMBLE.has(program.toLowerCase());
}

/** A line as a person would name it: `cd app && git diff HEAD~1 | head` is `git diff`. */
export function nameOf(commands: readonly Command[]): string | null {
  const isProgram = ({ program }: Command): boolean => PROGRAM.test(program);
  const isWork = (command: Command): boolean => !isPreamble(command) && isProgram(command);
  const command =
    commands.find((some) => some.output !== "lost" && isWork(some)) ??
    commands.find(isWork) ??
    commands.find(isProgram);
  return command ? withSubcommand(command) : null;
}

function withSubcommand({ program, args }: Command): string {
  if (program.startsWith("python") && args[0] === "-m" && PLAIN_WORD.test(args[1] ?? "")) {
    return `${program} -m ${args[1]}`;
  }
  if (!WITH_SUBCOMMANDS.has(program)) return program;
  const [first, second] = subcommandsIn(args);
  if (!isSubcommand(first)) return program;
  const name = `${program} ${first}`;
  return WITH_OBJECT.test(name) && isSubcommand(second) ? `${name} ${second}` : name;
}

export function subcommandsIn(args: readonly string[]): string[] {
  return readArguments(args, OPTIONS_WITH_VALUE).operands;
}

function isSubcommand(word = ""): boolean {
  return PLAIN_WORD.test(word) && !FILE_NAME.test(word);
}
