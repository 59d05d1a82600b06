import { once } from "node:events";
import { createServer } from "node:net";
import open from "open";
import { codeOf, messageOf, UserError } from "@/lib/errors";

export interface ServerOptions {
  port: string;
  host: string;
  open: boolean;
}

/** Next would answer a bad address with a stack trace. */
export async function checkAddress({ port, host }: ServerOptions): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    throw new UserError(`--port: "${port}" is not a number from 1 to 65535.`);
  }
  const probe = createServer().listen(Number(port), host);
  try {
    await once(probe, "listening");
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") throw new UserError(`Port ${port} is in use. Choose another with --port.`);
    throw new UserError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  await once(probe.close(), "close");
}

export async function startWebServer({ port, host, open: opensBrowser }: ServerOptions): Promise<void> {
  Object.assign(process.env, { PORT: port, HOSTNAME: host, NEXT_MANUAL_SIG_HANDLE: "1", NEXT_TELEMETRY_DISABLED: "1" });
  await import(new URL("./web/server.js", import.meta.url).href);
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  console.log(`tokentab is at ${address}`);
  // A machine without a browser still has the address above.
  if (opensBrowser) await open(address).catch(() => {});
}
