import Database from "better-sqlite3";
import { withAddon } from "@/db/addon";

/** A statement and its values. A list of them is a database's history. */
export type Write = [sql: string, ...values: unknown[]];

/** Opens a database as a client does: with a write-ahead log, which holds the latest rows until it is closed. */
export function openAsClient(path: string): Database.Database {
  const sqlite = withAddon(() => new Database(path));
  sqlite.pragma("journal_mode = WAL");
  sqlite.pragma("synchronous = OFF");
  return sqlite;
}

export function apply(sqlite: Database.Database, writes: readonly Write[]): void {
  sqlite.transaction(() => {
    for (const [sql, ...values] of writes) {
      if (values.length === 0) sqlite.exec(sql);
      else sqlite.prepare(sql).run(values);
    }
  })();
}

export function insert(table: string, row: Record<string, unknown>): Write {
  const columns = Object.keys(row);
  return [`INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`, ...Object.values(row)];
}
