import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { parseSettings } from "@/lib/settings/file";
import { TestArchive } from "@/test/archive";
import { readRules } from "./read-rules";

function orInvalid(read) {
  try {
    return read();
  } catch {
    return "invalid";
  }
}

test("the hook reads the rules exactly as the settings' schema does", () => {
  const data = mkdtempSync(join(tmpdir(), "tokentab-rules-"));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const name = fc.constantFrom(...Object.keys(parseSettings({}).rules), "misspelt", "toString");
  const value = fc.constantFrom(null, true, false, 0, 1, -1, 1.5, 800, 1e20, "800", [], ["*.log"], [""], [1], {});
  fc.assert(
    fc.property(fc.dictionary(name, value, { maxKeys: 2 }), (rules) => {
      writeFileSync(join(data, "settings.json"), `\ufeff${JSON.stringify({ rules })}`);
      expect(orInvalid(() => readRules(data))).toEqual(orInvalid(() => parseSettings({ rules }).rules));
    }),
    { seed: 7, numRuns: 1_000 },
  );
});

test.each(["", '{ "rules": {}, }'])("the last good rules hold while the file is %j", async (content) => {
  const archive = new TestArchive({ rules: { enforce: true, maxReadLines: 800 } });
  await archive.sync();
  writeFileSync(join(archive.data, "settings.json"), content);
  expect(readRules(archive.data)).toMatchObject({ enforce: true, maxReadLines: 800 });
});
