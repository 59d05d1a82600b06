import { inSteps } from "@/lib/features/review/why";
import { VIEWS_AND_LISTS, withQuery } from "./support/addresses";
import { expect, test } from "./support/test";

const AMOUNT = /^[~≥−+\s]*\$?([\d,]+)(?:\.(\d+))?([kMB])?$/;
const SCALES = { k: 1e3, M: 1e6, B: 1e9 };

/** Their CSV is their chart's, by period, which their table sums up. */
const BY_PERIOD = ["breakdown", "prefix", "blocks"];
/** Worked out from other columns. */
const WORKED_OUT = ["Projects", "Tokens each time", "A usual run"];

/** True too of a cell that holds no amount. */
function isAmong(cell: string, figures: number[]): boolean {
  const [, whole, decimals = "", letter] = AMOUNT.exec(cell.trim()) ?? [];
  const scale = SCALES[letter] ?? 1;
  const shown = Number(`${whole?.replaceAll(",", "")}.${decimals}`) * scale;
  const rounding = (0.6 * scale) / 10 ** decimals.length;
  return !shown || figures.some((figure) => Math.abs(Math.abs(figure) - shown) <= rounding);
}

/** A review rounds its effects so that they add up, to the cent or to the unit. */
function apportioned(rows, cells) {
  const step = cells.some(({ column, text }) => column === "Effect" && text.includes(".")) ? 0.01 : 1;
  const { causes } = inSteps({ ...rows[0], causes: rows }, step);
  return causes.map((row) => ({ ...row, effect: row.effect * step }));
}

for (const query of ["unit=cost", "unit=weighted&client=claude-code&project=market-watch"]) {
  test(`every amount in a section's table is in its CSV, under ${query}`, async ({ page }) => {
    test.slow();
    const [missing, checked] = [[], new Set()];
    // Now moves between two readings.
    for (const path of VIEWS_AND_LISTS.filter((address) => address !== "/now")) {
      await page.goto(withQuery(path, `${query}&cap=5k`));
      for (const section of await page.locator("section:has(a[download]):has(table)").all()) {
        const { id, hrefs, cells } = await section.evaluate((element) => ({
          id: element.id,
          hrefs: [...element.querySelectorAll("a[download]")].map((link) => link.href.replace(".csv", ".json")),
          cells: [...element.querySelectorAll("td")].map((cell) => ({
            column: cell.closest("table").rows[0].cells[cell.cellIndex].textContent,
            text: cell.textContent,
          })),
        }));
        if (BY_PERIOD.includes(id)) continue;
        const reports = await Promise.all(hrefs.map(async (href) => (await page.request.get(href)).json()));
        const rows = id === "why" ? apportioned(reports[0], cells) : reports.flat();
        const figures = rows.flatMap(Object.values).filter(Number.isFinite);
        const wrong = cells.filter(({ column, text }) => !WORKED_OUT.includes(column) && !isAmong(text, figures));
        missing.push(...wrong.map(({ column, text }) => `${path} #${id} ${column}: ${text}`));
        checked.add(`${path}#${id}`);
      }
    }
    expect(missing).toEqual([]);
    expect(checked.size).toBeGreaterThan(20);
  });
}
