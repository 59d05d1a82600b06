import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// No test, and no process that a test starts, may see the developer's own transcripts or settings.
const home = mkdtempSync(join(tmpdir(), "tokentab-home-"));
for (const name of Object.keys(process.env)) {
  if (/^(XDG_|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|TOKENTAB_|(LOCAL)?APPDATA)/.test(name))
    delete process.env[name];
}
process.env.HOME = home;
process.env.USERPROFILE = home;

afterAll(() => rmSync(home, { recursive: true, force: true }));
