/** Programs whose first plain argument says what they do. */
const WITH_SUBCOMMANDS = new Set(
  `apt apt-get aws az brew bun bundle cargo claude composer conda deno docker dotnet flutter gcloud gh git go gradle
  gradlew helm just kubectl make mix mvn npm pip pip3 pnpm podman poetry rails rake rustup swift systemctl terraform
  uv yarn`.split(/\s+/),
);
/** Subcommands that need one word more: `npm run build`, `gh pr view`. */
const WITH_OBJECT =
  /^(?:(?:npm|pnpm|yarn|bun|uv|poetry|bundle) (?:run|exec)|docker compose|gh (?:pr|issue|run|repo|release))$/;
/** These run the program that follows them. */
const WRAPPER = /^(?:\w+=.*|sudo|env|time|timeout|nice|nohup|command|exec|npx|bunx|uvx|do|then|!|-.*|\d+[smh]?)$/s;
/** These set the stage for the command that matters. */
const PREAMBLE = new Set(
  "cd pushd export set unset source . echo printf sleep mkdir pwd for while until if [ [[ test done fi".split(" "),
);
const OPTION_WITH_VALUE = /^(?:-C|-c|-R|-w|--repo|--prefix|--filter|--cwd|--dir|--workspace|--directory)$/;
const PLAIN_WORD = /^[a-z][\w:-]*$/i;
const FOLDER_AND_QUOTES = /^.*[\\/]|["']/g;
const SEPARATORS = new Set(";&|\n(){}");
/** A comment, a word with its quotes and substitutions, or what parts two commands. */
const TOKEN =
  /#.*|(?:"[^"]*"?|'[^']*'?|\$\([^)]*\)?|\$\{[^}]*\}?|\\[\s\S]|[<>]&|[^\s;&|(){}"'\\$<>]+|[$<>])+|[;&|\n(){}]/g;

/** A shell command as a person would name it: `cd app && git diff HEAD~1 | head` is `git diff`. */
export function commandGroup(command: string): string | null {
  let preamble: string | null = null;
  const tokens = command.match(TOKEN) ?? [];
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && !SEPARATORS.has(tokens[end] as string)) end++;
    const words = tokens.slice(start, end).filter((word) => word[0] !== "#" && word !== "\\\n");
    const first = words.findIndex((word) => !WRAPPER.test(word));
    const program = words[first]?.replace(FOLDER_AND_QUOTES, "");
    if (!program) continue;
    if (!PREAMBLE.has(program)) return withSubcommand(program, words.slice(first + 1));
    preamble ??= program;
  }
  return preamble;
}

function withSubcommand(program: string, args: string[]): string {
  if (program.startsWith("python") && args[0] === "-m" && args[1]) return `${program} -m ${args[1]}`;
  if (!WITH_SUBCOMMANDS.has(program)) return program;
  const [first, second] = args.filter((arg, index) => arg[0] !== "-" && !OPTION_WITH_VALUE.test(args[index - 1] ?? ""));
  if (!first || !PLAIN_WORD.test(first)) return program;
  const group = `${program} ${first}`;
  return second && WITH_OBJECT.test(group) && PLAIN_WORD.test(second) ? `${group} ${second}` : group;
}
