import { VIEWS_AND_LISTS, withQuery } from "./support/addresses";
import { expect, test } from "./support/test";

const AMOUNT = /^[~≥−+\s]*\$?([\d,]+)(?:\.(\d+))?([kMB])?$/;
const SCALES = { k: 1e3, M: 1e6, B: 1e9 };

/** Their CSV is their chart's, by period, which their table sums up. */
const BY_PERIOD = ["breakdown", "prefix", "blocks"];
/** Worked out from other columns. */
const WORKED_OUT = ["Projects", "Tokens each time", "A usual run"];

/** Rounded so that they add up, which can take one of them past its nearest digit. */
const APPORTIONED = "Effect";

/** True too of a cell that holds no amount. */
function isAmong({ column, text }, figures: number[]): boolean {
  const [, whole, decimals = "", letter] = AMOUNT.exec(text.trim()) ?? [];
  const scale = SCALES[letter] ?? 1;
  const shown = Number(`${whole?.replaceAll(",", "")}.${decimals}`) * scale;
  const rounding = ((column === APPORTIONED ? 1 : 0.6) * scale) / 10 ** decimals.length;
  return !shown || figures.some((figure) => Math.abs(Math.abs(figure) - shown) <= rounding);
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
        const figures = reports.flat().flatMap(Object.values).filter(Number.isFinite);
        const wrong = cells.filter((cell) => !WORKED_OUT.includes(cell.column) && !isAmong(cell, figures));
        missing.push(...wrong.map(({ column, text }) => `${path} #${id} ${column}: ${text}`));
        checked.add(`${path}#${id}`);
      }
    }
    expect(missing).toEqual([]);
    expect(checked.size).toBeGreaterThan(20);
  });
}
