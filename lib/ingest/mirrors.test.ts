import { renameSync, utimesSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { Rollout } from "@/test/codex-lines";
import { Chat } from "@/test/gemini-lines";

// What rsync and Syncthing do to a folder that they keep up to date.

const LONG_AGO = new Date("2026-01-01");

/** Each gives a transcript whose calls wrote these numbers of tokens. */
const CLIENTS = {
  "claude-code": (outputs, cwd) =>
    outputs.reduce(
      (file, output) =>
        file
          .add({ type: "user", uuid: `u${output}`, message: { content: "Go" } })
          .call({ id: `msg_${output}`, output }),
      new Transcript({ cwd }),
    ),
  codex: (outputs) =>
    outputs.reduce(
      (file, output) => file.turn(`turn-${output}`, "Go").count({ input: 900, output }),
      new Rollout("main"),
    ),
  gemini: (outputs) =>
    outputs.reduce(
      (file, output) => file.user(`u${output}`, "Go").reply(`r${output}`, "", { input: 900, output }),
      new Chat("main"),
    ),
};

const TEMPORARY_NAMES = {
  rsync: (name) => `.${name}.Xq3bZ9`,
  "rsync --delay-updates": (name) => `.~tmp~/${name}`,
  Syncthing: (name) => `.syncthing.${name}.tmp`,
  "Syncthing on Windows": (name) => `~syncthing~${name}.tmp`,
};

async function expectOutputs(archive, outputs) {
  const output = outputs.reduce((sum, count) => sum + count, 0);
  expect(await archive.totals()).toMatchObject({
    calls: outputs.length,
    requests: outputs.length,
    output,
    sessions: 1,
  });
}

describe.each(Object.entries(CLIENTS))("%s", (_, transcriptOf) => {
  const { path } = transcriptOf([]);
  const beside = (name) => `${dirname(path)}/${name}`;

  test.each(Object.entries(TEMPORARY_NAMES))(
    "%s: a transfer counts once it is renamed, whatever its date",
    async (_, temporaryName) => {
      const archive = new TestArchive().write(transcriptOf([1]));
      utimesSync(archive.pathOf(path), LONG_AGO, LONG_AGO);
      const temporary = beside(temporaryName(basename(path)));
      await expectOutputs(archive.writeFile(temporary, String(transcriptOf([1, 20]))), [1]);

      utimesSync(archive.pathOf(temporary), LONG_AGO, LONG_AGO);
      renameSync(archive.pathOf(temporary), archive.pathOf(path));
      await expectOutputs(archive, [1, 20]);
    },
  );

  test("a transfer that is cut, or an older version, takes nothing away", async () => {
    const archive = new TestArchive();
    await expectOutputs(archive.write(transcriptOf([1, 20])), [1, 20]);
    await expectOutputs(archive.writeFile(path, String(transcriptOf([1])).slice(0, -30)), [1, 20]);
    await expectOutputs(archive.write(transcriptOf([1, 20, 300])), [1, 20, 300]);
  });

  test("a conflict copy adds only what it alone holds, and old versions add nothing", async () => {
    const archive = new TestArchive();
    await expectOutputs(archive.write(transcriptOf([1, 20])), [1, 20]);
    renameSync(
      archive.pathOf(path),
      archive.pathOf(path.replace(".jsonl", ".sync-conflict-20261001-090000-ABCDEFG.jsonl")),
    );
    archive.write(transcriptOf([1, 300])).writeFile(`.stversions/${path}`, String(transcriptOf([4000])));
    await expectOutputs(archive, [1, 20, 300]);
  });

  test("a renamed folder, and a second machine with the same file, add nothing", async () => {
    const archive = new TestArchive().writeFile(`laptop/${path}`, String(transcriptOf([1])));
    await expectOutputs(archive, [1]);
    renameSync(archive.pathOf("laptop"), archive.pathOf("old-laptop"));
    await expectOutputs(archive.writeFile(`desktop/${path}`, String(transcriptOf([1, 20]))), [1, 20]);
  });
});

test("sources and clients are filters, and one repository at two paths can be one project", async () => {
  const archive = new TestArchive({ projectNames: { "/Users/a/store": "shop", "/work/shop": "shop" } });
  const files = { laptop: CLIENTS["claude-code"]([1], "/Users/a/store"), server: CLIENTS.codex([20]) };
  archive.sources = Object.entries(files).map(([name, file]) => {
    archive.writeFile(`${name}/${file.path}`, String(file));
    return { name, folder: archive.pathOf(name), isNamed: true };
  });
  expect(await archive.totals({ project: "shop" })).toMatchObject({ output: 21 });
  expect(await archive.totals({ "source-name": "laptop" })).toMatchObject({ output: 1 });
  expect(await archive.totals({ client: "codex" })).toMatchObject({ output: 20 });
});
