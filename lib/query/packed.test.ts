import { expect, test } from "vitest";
import { getContextSizes } from "@/lib/features/context/queries/context-sizes";
import { getLedger } from "@/lib/features/context/queries/ledger";
import { getTracedRuns } from "@/lib/features/savings/queries/traces";
import { sumBy } from "@/lib/util/collections";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";

test("packed rows are whole, and keep their keys, over more runs than are read at once", async () => {
  const outputs = Array.from({ length: 520 }, (_, index) => index + 1);
  const archive = new TestArchive();
  for (const output of outputs) {
    const counts = { input: output, write: 0, read: 0, output };
    archive.write(new Transcript({ session: `s${output}` }).call({ model: `model-${output}`, ...counts }));
  }
  await archive.sync();
  const [db, filter] = [archive.db, archive.filter()];

  expect(sumBy(getLedger(db, filter), ({ raw }) => raw)).toBeCloseTo(520 * 521);
  const sizes = getContextSizes(db, filter, { percent: 50, window: 1000 });
  expect(sizes).toMatchObject({ all: { calls: 520 }, large: { calls: 20 }, median: 260.5, peak: 520 });
  const traced = Array.from(getTracedRuns(db, filter), ({ model, trace }) => [model, trace.calls[0].output]);
  expect(traced.sort((a, b) => a[1] - b[1])).toEqual(outputs.map((output) => [`model-${output}`, output]));
});
