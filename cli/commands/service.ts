import { setTimeout as sleep } from "node:timers/promises";
import { commandLine, ownCommand, sourceWord, thisProgram } from "@/lib/features/hooks/command-line";
import { isStillRunning, readLastRun } from "@/lib/features/hooks/last-run";
import {
  definitionOf,
  installService,
  managerOf,
  readDefinition,
  uninstallService,
} from "@/lib/features/service/install";
import type { ServiceManager } from "@/lib/features/service/managers/manager";
import { describeEnvironment, environmentFor, planPath, readPlan, type ServicePlan } from "@/lib/features/service/plan";
import { checkExposure } from "@/lib/server/access/exposure";
import { type Address, checkPort } from "@/lib/settings/port";
import { UserError } from "@/lib/util/errors";
import { contextOf, type GlobalOptions } from "../context";
import type { WarehouseOptions } from "../options/warehouse";
import { printChange } from "../print-change";
import { warehouseAddress } from "../warehouse-address";
import { addressOf } from "../web-server";

const POLL_MS = 100;
const LONGEST_START_MS = 30_000;

interface ChangeOptions {
  dryRun?: boolean;
}

export async function install(options: GlobalOptions & Address & WarehouseOptions & ChangeOptions): Promise<void> {
  const { port, host, tz, warehouse, insecure } = options;
  const { dataFolder, givenSources } = contextOf(options);
  const plan: ServicePlan = {
    program: thisProgram(),
    options: { data: dataFolder, source: givenSources.map(sourceWord), tz, port, host, warehouse, insecure },
    environment: environmentFor(process.env, readPlan()),
  };
  // The checks that `serve` will make, with the password that it will have.
  Object.assign(process.env, plan.environment);
  checkPort(port);
  checkExposure(host, dataFolder);
  if (warehouse !== undefined) checkWarehouse(warehouse, insecure);

  const manager = managerOf(process.platform);
  if (!printChanges(manager, plan)) console.log("Nothing to change: the service already has these settings.");
  if (options.dryRun) return;
  const since = Date.now();
  await installService(manager, plan);
  console.log(await outcomeOf(plan, since));
}

export async function uninstall({ dryRun }: ChangeOptions): Promise<void> {
  const manager = managerOf(process.platform);
  const isInstalled = printChanges(manager, null);
  if (!dryRun) await uninstallService(manager);
  if (!isInstalled) console.log("Nothing to change: the service is not installed.");
  else if (!dryRun) console.log("The service is stopped and removed. Your archive stays.");
}

function checkWarehouse(address: string, isInsecure?: boolean): void {
  warehouseAddress(address, isInsecure);
  if (new URL(address).password) throw new UserError("Give the warehouse's password in TOKENTAB_WAREHOUSE_PASSWORD.");
}

function printChanges(manager: ServiceManager, plan: ServicePlan | null): boolean {
  const earlier = readPlan();
  const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);
  const describe = (one: ServicePlan | null): string[] =>
    one ? [...describeOptions(one), ...describeEnvironment(one, earlier)] : [];
  return [
    printChange(manager.path, linesOf(readDefinition(manager)), linesOf(plan ? definitionOf(manager, plan) : "")),
    printChange(`${planPath()}, which only you can read`, describe(earlier), describe(plan)),
  ].includes(true);
}

function describeOptions({ options }: ServicePlan): string[] {
  return Object.entries(options).flatMap(([name, values]) =>
    [values ?? []]
      .flat()
      .map((value) => commandLine([`--${name}`, ...(typeof value === "string" ? [value] : [])], "posix")),
  );
}

/** A manager reports success once it has launched the program, so this waits for the program's own word. */
async function outcomeOf({ options }: ServicePlan, since: number): Promise<string> {
  while (Date.now() < since + LONGEST_START_MS) {
    await sleep(POLL_MS);
    const run = readLastRun(options.data, "service");
    if (!run || run.at < since) continue;
    if (!isStillRunning(run)) break;
    if (run.outcome === "done") return `The service runs. tokentab is at ${addressOf(options)}`;
    return `Port ${options.port} is in use, perhaps by a tokentab that you started. The service takes over once that stops.`;
  }
  throw new UserError(
    `The service is installed, but did not start. To see why: ${ownCommand("service", "run", planPath())}`,
  );
}
