import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { withHome } from "@/lib/archive/privacy/forgotten-folder";
import { CRITERIA, DIMENSION_PARAMS } from "@/lib/query/filter";
import { type Parameter, reportAmong } from "@/lib/query/report";
import { FORMATS } from "@/lib/query/report-formats";
import { REPORT_LIST } from "./report-list";

export const FILTER_PARAMS: Record<string, Parameter> = {
  from: { value: "day", description: "the first day, as YYYY-MM-DD" },
  to: { value: "day", description: "the last day, included" },
  ...Object.fromEntries(
    CRITERIA.map((name) => [
      DIMENSION_PARAMS[name],
      { value: "name", description: `only this ${name}`, repeats: true },
    ]),
  ),
};

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function optionOf([name, { value, description, repeats }]: [string, Parameter]): Option {
  const flags = `--${name} <${[value].flat().join("|")}>`;
  if (!repeats) return new Option(flags, description);
  return new Option(flags, `${description} (repeatable)`).argParser(repeated);
}

/** The list of reports or, once one is named, its own options. */
function helpOf(command: Command): string {
  const [name] = command.args.filter((word) => !word.startsWith("-"));
  if (!name) {
    const lines = Object.entries(REPORT_LIST).map(([name, { description }]) => `  ${name.padEnd(21)}${description}`);
    return ["\nReports (see tokentab report NAME --help for the options of one):", ...lines].join("\n");
  }
  const { description, params } = reportAmong(REPORT_LIST, name);
  const options = Object.entries(params).map(optionOf);
  return [`\n${name}: ${description}`, ...options.map((one) => `  ${one.flags}\n      ${one.description}`)].join("\n");
}

export function addFilterOptions(command: Command): Command {
  for (const param of Object.entries(FILTER_PARAMS)) command.addOption(optionOf(param));
  return command;
}

/** Every report's options are taken, so that a script can give the same ones to several reports. */
export function addReportOptions(command: Command): void {
  command.addOption(optionOf(["format", { value: FORMATS, description: "csv-fr is for a French Excel" }]));
  addFilterOptions(command);
  const params = new Map(Object.values(REPORT_LIST).flatMap((report) => Object.entries(report.params)));
  for (const param of params) command.addOption(optionOf(param).hideHelp());
  command.addHelpText("after", () => helpOf(command));
}

/** A project's folder as a shell's user types it: `.`, `../shop` or `~/shop`. */
function inFull(project: string): string {
  return /^(?:\.\.?|~)(?:[\\/]|$)/.test(project) ? resolve(withHome(project)) : project;
}

/** Options have the names of the query parameters, so one parser serves the terminal and the web. */
export function paramsOf(command: Command): URLSearchParams {
  const params = new URLSearchParams();
  for (const option of command.options) {
    const given: string | string[] | undefined = command.getOptionValue(option.attributeName());
    for (const value of [given ?? []].flat())
      params.append(option.name(), option.name() === "project" ? inFull(value) : value);
  }
  return params;
}
