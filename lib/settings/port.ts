import { UserError } from "@/lib/util/errors";

export const DEFAULT_PORT = "7171";
export const DEFAULT_HOST = "127.0.0.1";

export interface Address {
  port: string;
  host: string;
}

export function checkPort(port: string): void {
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    throw new UserError(`--port: "${port}" is not a number from 1 to 65535.`);
  }
}
