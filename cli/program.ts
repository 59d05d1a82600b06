import { Command, Option } from "commander";
import { LEVER_OPTIONS } from "@/lib/analysis/replay/lever-options";
import { DIMENSION_PARAMS, DIMENSIONS } from "@/lib/filter";
import { REPORT_NAMES } from "@/lib/reports/registry";
import manifest from "../package.json";
import { addHookCommands } from "./hook-commands";

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withServerOptions(command: Command): Command {
  return command
    .option("--port <number>", "the port to listen on", "7171")
    .option(
      "--host <address>",
      "the address to listen on; beyond this machine, it needs TOKENTAB_PASSWORD",
      "127.0.0.1",
    )
    .option("--no-open", "do not open a browser");
}

/** Each command's code is loaded when it runs: start-up is most of the time that a report takes. */
export function createProgram(): Command {
  const program = new Command("tokentab")
    .description(manifest.description)
    .version(manifest.version)
    .option("--data <dir>", "the folder of the archive and the settings")
    .option("--source <[name=]dir>", "a folder of transcripts, instead of the default ones (repeatable)", repeated)
    .option("--tz <zone>", "the time zone of days and weeks, such as Europe/Paris")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) => write(`tokentab: ${text.replace("error: ", "").trim().replace("\n", " ")}\n`),
    });

  withServerOptions(program.command("serve", { isDefault: true }))
    .description("watch the sources and serve the dashboard")
    .allowExcessArguments()
    .action(async (_, command: Command) => {
      if (command.args[0]) program.error(`There is no command named "${command.args[0]}". See tokentab --help.`);
      await (await import("./commands/serve")).serve(command.optsWithGlobals());
    });

  withServerOptions(program.command("demo"))
    .description("serve the dashboard on made-up data, in an archive that is removed at exit")
    .action(async (_, command: Command) => (await import("./commands/demo")).demo(command.optsWithGlobals()));

  program
    .command("sync")
    .description("import once and exit")
    .option("--background", "return at once, and import in a process that outlives this one")
    .action(async ({ background }, command: Command) => {
      if (background) (await import("./commands/background-sync")).syncInBackground(command.optsWithGlobals());
      else await (await import("./commands/sync")).syncOnce(command.optsWithGlobals());
    });

  program
    .command("backup")
    .description("copy the archive to a new file, even while the server runs")
    .argument("<file>")
    .action(async (file: string, _, command: Command) =>
      (await import("./commands/backup")).backup(file, command.optsWithGlobals()),
    );

  const report = program
    .command("report")
    .description("sync, then print a report")
    .argument("<name>", REPORT_NAMES.join(", "))
    .addOption(new Option("--format <format>", "table, csv, csv-fr (for a French Excel) or json").default("table"))
    .option("--from <day>", "the first day, as YYYY-MM-DD")
    .option("--to <day>", "the last day, included")
    .option("--kind <kind>", "for uses and carriers: skill, mcp or instructions")
    .option("--name <name>", "only this skill, MCP server, instruction file or row of a ranking")
    .option("--search <words>", "sessions: only those whose title or requests hold these words")
    .option("--session <id>", "turns, calls: the session")
    .option("--unit <unit>", "for a report that ranks: billable, raw, weighted or cost")
    .option("--by <group>", "what a report's rows stand for, such as project, model or agent")
    .action(async (name: string, _, command: Command) => (await import("./commands/report")).report(name, command));
  for (const dimension of DIMENSIONS) {
    report.option(`--${DIMENSION_PARAMS[dimension]} <name>`, `only this ${dimension} (repeatable)`, repeated);
  }
  report
    .optionsGroup("Reports on the context:")
    .option("--lines <number>", "a file is large above this many lines")
    .option("--threshold <percent>", "a context is large above this share of its window");
  report
    .optionsGroup("Reports on a change:")
    .option("--at <day>", "the first day with the change")
    .option("--metric <metric>", "launch, request, session, prefix or context")
    .option("--days <number>", "the longest period on each side (default: 28)")
    .option("--a <session>", "instead of a day, a session of the first set (repeatable)", repeated)
    .option("--b <session>", "a session of the second set (repeatable)", repeated);
  report
    .optionsGroup("The weekly review:")
    .option("--week <day>", "a day of the week (default: the latest finished week with a call)")
    .option("--text <yes|no>", "include the text of requests (default: no)");
  report.optionsGroup("Levers of the savings report:");
  for (const [name, { value, help }] of Object.entries(LEVER_OPTIONS))
    report.option(`--${name} ${value}`, help, repeated);

  addHookCommands(program);
  return program;
}
