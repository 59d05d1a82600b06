import { workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { checkIntegrity } from "@/db/damage";
import { throwToParent } from "@/lib/util/errors";

// A thread that checks a large archive, while the server already shows it.

try {
  const sqlite = openArchive(workerData as string).$client;
  checkIntegrity(sqlite);
  sqlite.close();
} catch (error) {
  throwToParent(error);
}
