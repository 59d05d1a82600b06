import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openArchive } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { getSession } from "@/lib/archive/session";
import { updateSettings } from "@/lib/archive/settings";
import { reportNamed } from "@/lib/features/reports";
import { sync } from "@/lib/ingest/sync";
import { parseFilter } from "@/lib/query/filter";
import { render } from "@/lib/query/report-formats";
import { parseSettings } from "@/lib/settings/file";
import { getOrCreate } from "@/lib/util/collections";
import { apply, openAsClient } from "./client-database";

/** A source folder and a real archive, imported in this process and removed when the test ends. */
export class TestArchive {
  root = mkdtempSync(join(tmpdir(), "tokentab-test-"));
  source = join(this.root, "source");
  data = join(this.root, "data");
  sources = [{ name: "test", folder: this.source, isNamed: false }];
  db = openArchive(this.data);
  clientDatabases = new Map();

  constructor(settings = {}) {
    this.settings = parseSettings(settings);
    mkdirSync(this.source);
    onTestFinished(() => this.remove());
  }

  /** A path in the source, whose folder then exists. */
  pathOf(relative) {
    const path = join(this.source, relative);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  writeFile(relative, content) {
    writeFileSync(this.pathOf(relative), content);
    return this;
  }

  /** Adds bytes to a file, or a list of writes to a database, which stays open as its client would keep it. */
  append(relative, content) {
    const path = this.pathOf(relative);
    if (Array.isArray(content))
      apply(
        getOrCreate(this.clientDatabases, path, () => openAsClient(path)),
        content,
      );
    else appendFileSync(path, content);
    return this;
  }

  write(...transcripts) {
    for (const transcript of transcripts) this.writeFile(transcript.path, String(transcript));
    return this;
  }

  /** Under `settings`, which a test can change at will. */
  sync() {
    updateSettings(this.db, () => this.settings);
    return sync(this.db, { givenSources: this.sources });
  }

  bytes() {
    return bytesUnder(this.data);
  }

  quitClients() {
    for (const sqlite of this.clientDatabases.values()) sqlite.close();
    this.clientDatabases.clear();
    return this;
  }

  restart() {
    this.db.$client.close();
    this.db = openArchive(this.data);
  }

  /** From query parameters, and `tz`. */
  filter({ tz = "UTC", ...params } = {}) {
    return parseFilter(new URLSearchParams(params), tz);
  }

  /** Syncs, then gives a report's rows as its JSON form has them. */
  async report(name, params = {}) {
    await this.sync();
    const context = {
      db: this.db,
      filter: this.filter(params),
      settings: this.settings,
      params: new URLSearchParams(params),
    };
    return JSON.parse(render(reportNamed(name).run(context), "json"));
  }

  async totals(params = {}) {
    return (await this.report("totals", params))[0];
  }

  async session(id = "session-1") {
    await this.sync();
    return getSession(this.db, id, createPricer(this.settings.prices));
  }

  remove() {
    this.quitClients();
    this.db.$client.close();
    rmSync(this.root, { recursive: true, force: true });
  }
}

/** Every file in a folder and below it, end to end. */
export function bytesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1")).join("");
}

export function archiveOf(...transcripts) {
  return new TestArchive().write(...transcripts);
}
