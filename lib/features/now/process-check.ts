import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { uptime } from "node:os";
import { LRUCache } from "lru-cache";
import type { ProcessRecord } from "@/lib/clients/processes";
import { codeOf } from "@/lib/util/errors";

/** A process of another machine or container cannot be seen from here. */
export type ProcessState = "running" | "ended" | "elsewhere";

type Identity = Pick<ProcessRecord, "pid" | "stamp" | "domain" | "startedAt">;

export function checkProcess({ pid, stamp, domain, startedAt }: Identity): ProcessState {
  if (domain !== null && !isHere(domain)) return "elsewhere";
  if (!exists(pid)) return "ended";
  // The system gives an ended process's number to another, which then has another start.
  const isSame =
    stamp === null || process.platform === "win32" ? startedAt > Date.now() - uptime() * 1000 : stampOf(pid) === stamp;
  return isSame ? "running" : "ended";
}

function isHere(domain: string): boolean {
  const [platform, machine, ...namespace] = domain.split(":");
  if (platform !== process.platform) return false;
  if (platform !== "linux") return true;
  const isSameMachine = !machine || machine === systemFile("/etc/machine-id").trim();
  return isSameMachine && namespace.join(":") === readlinkSync("/proc/self/ns/pid");
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Asking costs a process, and an open page asks several times a second. */
const startsByPs = new LRUCache<number, string>({
  max: 200,
  ttl: 30_000,
  memoMethod: (pid) => {
    const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
    return spawnSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], { env, encoding: "utf8" }).stdout?.trim() ?? "";
  },
});

/** When a process started, as Claude Code notes it: field 22 of its `stat` on Linux, and what `ps` says elsewhere. */
export function stampOf(pid: number): string | undefined {
  if (process.platform !== "linux") return startsByPs.memo(pid);
  const stat = systemFile(`/proc/${pid}/stat`);
  // The second field is the program's name, which can hold anything.
  const fromThird = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const isZombie = fromThird[0] === "Z";
  return isZombie ? undefined : fromThird[19];
}

function systemFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
