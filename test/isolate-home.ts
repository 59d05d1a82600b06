import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { isolate } from "./isolated-env";

// No test, and no process that a test starts, may see the developer's own transcripts or settings.
const home = mkdtempSync(join(tmpdir(), "tokentab-home-"));
isolate(process.env, home);

afterAll(() => rmSync(home, { recursive: true, force: true }));
