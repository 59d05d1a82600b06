import type { Db } from "@/db/connection";
import { dropCopies } from "@/lib/analysis/drop-copies";
import { assembleSession } from "@/lib/analysis/session";
import type { Session, Turn } from "@/lib/analysis/session-types";
import type { Pricer } from "@/lib/prices/pricer";
import { getSessionFacts, type SessionFacts } from "./session-facts";

/** A whole session, down to its blocks, analysed afresh from its facts. */
export function getSession(db: Db, id: string, price: Pricer): Session | null {
  return sessionFrom(getSessionFacts(db, id), price);
}

export function sessionFrom({ threads, owners }: SessionFacts, price: Pricer, underWay?: Turn): Session | null {
  if (!threads.some((thread) => thread.agent === null)) return null;
  return assembleSession(
    threads.map((thread) => dropCopies(thread, owners)),
    price,
    underWay,
  );
}
