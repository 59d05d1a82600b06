import type { Session } from "@/lib/analysis/session-types";
import type { Block } from "@/lib/facts/types";

/** A block's tool and target, with the project's own folder left out of a path. */
export function describeBlock({ name, target, range }: Block, { directory }: Pick<Session, "directory">): string {
  const short = target?.startsWith(`${directory}/`) ? target.slice(directory.length + 1) : target;
  return [name, short, range && `(${range})`].filter(Boolean).join(" ");
}
