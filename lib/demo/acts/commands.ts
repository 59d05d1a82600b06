import type { Random } from "@/lib/util/random";
import { anyText, fillerLines, startOf } from "../filler";
import { filesOf, folderOf, type Project } from "../story/projects";

export interface Command {
  line: string;
  output: string;
  seconds: number;
  fails: boolean;
}

/** With the usual lines of output and seconds of each. The slowest outlasts a 5-minute cache. */
const COMMANDS = {
  "git status --short": { weight: 20, lines: 8, seconds: 1 },
  "git diff main": { weight: 18, lines: 110, seconds: 1 },
  "git log --oneline -20": { weight: 10, lines: 20, seconds: 1 },
  "npm test": { weight: 25, lines: 90, seconds: 25 },
  "npm run lint": { weight: 12, lines: 20, seconds: 8 },
  "ls -R src": { weight: 10, lines: 40, seconds: 1 },
  "npm run test:browser": { weight: 4, lines: 140, seconds: 380 },
};
const COMMAND_WEIGHTS = Object.fromEntries(Object.entries(COMMANDS).map(([command, { weight }]) => [command, weight]));

/** Agents seldom type a command bare. `*` stands for it, and `@` for the project's folder. */
const WRAPPINGS = {
  "*": 30,
  "cd @ && *": 30,
  "* 2>&1 | tail -200": 15,
  "cd @ && CI=1 timeout 600 * 2>&1": 10,
  "bash -lc '*'": 8,
  "echo '--- check' && *; echo done": 7,
};

const EXCERPT_LINES = 50;

export function anyCommand(random: Random, project: Project): Command {
  const command = random.weighted<keyof typeof COMMANDS>(COMMAND_WEIGHTS);
  const { lines, seconds } = COMMANDS[command];
  return {
    line: random.weighted(WRAPPINGS).replace("*", command).replace("@", folderOf(project)),
    output: anyText(random, command.startsWith("git diff") ? "code" : "log", random.around(lines)),
    seconds: random.around(seconds, 0.15),
    fails: command.startsWith("npm") && random.chance(0.15),
  };
}

/** Reads one of the project's files, or its first lines, without the client's own tool. */
export function readingCommand(random: Random, project: Project): Command {
  const file = random.pick(filesOf(project));
  const path = file.path.slice(folderOf(project).length + 1);
  const isWhole = random.chance(0.5);
  return {
    line: isWhole ? `cat ${path}` : `sed -n '1,${EXCERPT_LINES}p' ${path}`,
    output: fillerLines(file.texture, startOf(file.path), isWhole ? file.lines : EXCERPT_LINES).join("\n"),
    seconds: 1,
    fails: false,
  };
}
