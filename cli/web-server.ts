import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import open from "open";
import { readPlan } from "@/lib/features/service";
import { checkExposure } from "@/lib/server/access/exposure";
import { type Address, checkPort } from "@/lib/settings/port";
import { codeOf, messageOf, UserError } from "@/lib/util/errors";

const READY_POLL_MS = 20;

export const WEB_SERVER = new URL("../web/server.js", import.meta.url);

export interface ServerOptions extends Address {
  open: boolean;
}

export async function isPortFree({ port, host }: Address): Promise<boolean> {
  const probe = createServer().listen(Number(port), host);
  try {
    await once(probe, "listening");
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return false;
    throw new UserError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  await once(probe.close(), "close");
  return true;
}

/** Next would answer a bad address with a stack trace. */
export async function checkCanListen(address: Address, dataFolder?: string): Promise<void> {
  const { port, host } = address;
  checkPort(port);
  checkExposure(host, dataFolder);
  if (await isPortFree(address)) return;
  const service = readPlan()?.options;
  const hint = service?.port === port ? ` tokentab's service is installed there: open ${addressOf(service)}` : "";
  throw new UserError(`Port ${port} is in use. Choose another with --port.${hint}`);
}

/** A browser cannot open the address that stands for every interface. */
function hostInUrl(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}

export function addressOf({ port, host }: Address): string {
  return `http://${hostInUrl(host)}:${port}`;
}

function answers(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    get(url, (response) => response.resume().on("end", () => resolve(true))).on("error", () => resolve(false));
  });
}

export async function startWebServer({ port, host, open: opensBrowser }: ServerOptions): Promise<void> {
  Object.assign(process.env, { PORT: port, HOSTNAME: host, NEXT_MANUAL_SIG_HANDLE: "1", NEXT_TELEMETRY_DISABLED: "1" });
  const address = addressOf({ port, host });

  // Next's server has no option to keep its banner to itself, and does not say when it is ready.
  const { log } = console;
  console.log = () => {};
  await import(WEB_SERVER.href);
  // It redirects a path that ends in a slash, and loads no code for that.
  while (!(await answers(`${address}/tokens/`))) await sleep(READY_POLL_MS);
  console.log = log;

  console.log(`tokentab is at ${address}`);
  // The first page loads its code and reads every day, which need not wait for a browser to start.
  void answers(`${address}/tokens`);
  // A machine without a browser still has the address above.
  if (opensBrowser) await open(address).catch(() => {});
}
