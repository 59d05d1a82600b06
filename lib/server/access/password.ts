import { createHash, timingSafeEqual } from "node:crypto";
import { UserError } from "@/lib/util/errors";
import { isLoopback } from "./hosts";

const MIN_PASSWORD_CHARS = 8;

/** From the environment, since a flag would show in the list of processes. */
export function needsLogin(): boolean {
  return Boolean(process.env.TOKENTAB_PASSWORD);
}

/** Refuses to expose the dashboard without a password. */
export function prepareAccess(host: string): void {
  const password = process.env.TOKENTAB_PASSWORD ?? "";
  if (password === "" && !isLoopback(host)) {
    throw new UserError(`--host ${host} would let other machines in. Set a password in TOKENTAB_PASSWORD first.`);
  }
  if (password !== "" && password.length < MIN_PASSWORD_CHARS) {
    throw new UserError(`TOKENTAB_PASSWORD needs at least ${MIN_PASSWORD_CHARS} characters.`);
  }
}

export function isPassword(guess: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return needsLogin() && timingSafeEqual(digest(guess), digest(process.env.TOKENTAB_PASSWORD ?? ""));
}
