import { join } from "node:path";
import Database from "better-sqlite3";
import problems from "@/messages/en/problems.json" with { type: "json" };
import { Transcript, toolUse } from "@/test/claude-lines";
import { VIEWS_AND_LISTS } from "./support/addresses";
import { expect, privateTest, test } from "./support/test";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, locale: "fr-FR", timezoneId: "UTC" };
test.use(PHONE);

/** The labels of the tables that hide all their figures at first, or their first column once scrolled. */
function findAwkwardTables(): (string | null)[] {
  const isInView = (cell: Element): boolean => {
    const [box, frame] = [cell, cell.closest("table").parentElement].map((one) => one.getBoundingClientRect());
    return box.width > 0 && box.left > frame.left - 1 && box.right < frame.right + 1;
  };
  const isAwkward = (table: HTMLTableElement): boolean => {
    const cells = [...table.tBodies[0].rows[0].cells];
    const figures = cells.filter((cell) => cell.matches(".number") && cell.checkVisibility());
    if (figures.length > 0 && !figures.some(isInView)) return true;
    table.parentElement.scrollLeft = table.scrollWidth;
    return !isInView(cells[0]);
  };
  const tables = [...document.querySelectorAll("table")].filter((table) => table.tBodies[0]?.rows.length);
  return tables.filter(isAwkward).map((table) => table.ariaLabel);
}

for (const address of [...VIEWS_AND_LISTS, "/sources", "/settings"]) {
  test(`${address} shows a figure beside each first column, and no name or word that French lacks`, async ({
    page,
  }) => {
    await page.goto(address, { waitUntil: "load" });
    // React reveals a streamed section a moment after it has loaded.
    await expect(page.locator("body > [hidden] table")).toHaveCount(0);
    await page.locator("main details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
    for (const toggle of await page.getByText("Voir le tableau").elementHandles()) await toggle.tap();
    expect(await page.evaluate(findAwkwardTables)).toEqual([]);
    // A branch may well be called main.
    const leftovers = address === "/branches" ? /consigne/i : /^main$|\b(?:housekeeping|unknown|forks?|consignes?)\b/im;
    expect(await page.getByRole("main").innerText()).not.toMatch(leftovers);
  });
}

test("a change shows its saving, its verdict and its buttons without scrolling sideways", async ({ page }) => {
  await page.goto("/changes");
  const row = page.locator("#recorded tbody tr").first();
  await row.scrollIntoViewIfNeeded();
  for (const cell of await row.locator("td").all()) await expect(cell).toBeInViewport({ ratio: 1 });
});

privateTest(
  "a failed analysis is told in French, and only a huge session is too large",
  async ({ page, sandbox, port }) => {
    sandbox.write(new Transcript().user("Bonjour").call());
    sandbox.run("sync");
    const db = new Database(join(sandbox.data, "tokentab.db"));
    const fail = db.prepare("insert into failed_analyses (session, message) values (?, ?)");
    fail.run("broken", "Something was thrown");
    fail.run("huge", problems.hugeSession);
    db.close();
    await sandbox.serve(port);
    await page.goto("/sources");
    const unread = page.locator("#unread");
    await expect(unread.getByText("La session huge")).toContainText("dépasse la limite");
    await expect(unread.getByText("La session broken")).toContainText("un défaut de tokentab");
    await expect(unread.getByText("Something was thrown")).toBeHidden();
    await unread.getByText("Détails pour signaler").tap();
    await expect(unread.getByText("Something was thrown")).toBeVisible();
  },
);

test("a word of jargon explains itself, and Escape closes the explanation", async ({ page }) => {
  await page.goto("/context");
  const word = page.locator("#reach").getByRole("button", { name: "hook", exact: true });
  await word.tap();
  await expect(page.locator(":popover-open")).toContainText("Un petit programme");
  await page.keyboard.press("Escape");
  await expect(page.locator(":popover-open")).toBeHidden();
});

test("Next starts at the top of its list, each time", async ({ page }) => {
  await page.goto("/sessions");
  for (const number of [2, 3]) {
    await page.getByRole("link", { name: "Suivant" }).tap();
    await expect(page).toHaveURL(new RegExp(`page=${number}`));
    await expect(page.locator("#sessions tbody tr").first()).toBeInViewport();
  }
});

test("a mistyped date costs no other filter, and a download says what is wrong in French", async ({ page }) => {
  await page.goto("/sessions?from=2026-13-01&project=market-watch&unit=cost&search=prix");
  await page.getByRole("link", { name: "Continuer sans cette valeur" }).tap();
  await expect(page).toHaveURL("/sessions?project=market-watch&unit=cost&search=prix");
  const refusal = await page.request.get("/api/reports/daily.csv?to=hier", { headers: { "accept-language": "fr" } });
  expect(await refusal.text()).toContain("n’est pas une date");
});

privateTest("a search marks its match, and its CSV suits a French Excel", async ({ page, sandbox, port }) => {
  const transcript = new Transcript({ start: "2026-07-01T22:30:00Z" }).user("Bonjour").call();
  sandbox.write(transcript.user(`${"회의록을 정리해 주세요. ".repeat(40)}au cœur de l’atelier`).call());
  await sandbox.serve(port, "--tz", "Europe/Paris");
  await page.goto(`/sessions?${new URLSearchParams({ search: "coeur l'atelier" })}`);
  await expect(page.locator("mark")).toHaveText(["cœur", "l’atelier"]);
  await page.locator("#sessions table").scrollIntoViewIfNeeded();
  await expect(page.locator("mark").first()).toBeInViewport({ ratio: 1 });

  const csvAt = async (link): Promise<string> => (await page.request.get(await link.getAttribute("href"))).text();
  const french = await csvAt(page.getByRole("link", { name: /^CSV de/ }));
  expect(french).toMatch(/;started_local\r\n.*;2026-07-01T22:30.*;2026-07-02 00:30:\d\d\r\n$/);
  await page.getByRole("button", { name: "Choisir un format" }).tap();
  expect(await csvAt(page.getByRole("link", { name: "CSV standard" }))).toContain(",started_local");
});

privateTest("an occurrence opens at its call, and Escape closes each panel", async ({ page, sandbox, port }) => {
  const transcript = new Transcript().user("Relis tout");
  const file = `/home/ana/shop/${"un-long-dossier/".repeat(8)}compte-rendu.md`;
  for (let call = 1; call <= 60; call++) {
    const use = call === 50 ? toolUse("Read", { file_path: file }) : toolUse("Bash", { command: `echo ${call}` });
    transcript.tool(use, "mot ".repeat(100), { input: 1000 + 200 * call });
  }
  sandbox.write(transcript.call({ input: 14_000 }));
  await sandbox.serve(port);
  await page.goto("/context/occurrences?name=Read");
  await page.locator("#occurrences tbody a").tap();
  const marked = page.locator("tr[aria-current]");
  await expect(marked).toContainText(/^50.*Read compte-rendu\.md/);
  await expect(marked).toBeInViewport();

  for (const [opener, panel] of [
    [marked.getByRole("link", { name: /^Read/ }), page.getByRole("complementary")],
    [marked.getByRole("link", { name: /^Appel 50/ }), page.getByRole("heading", { name: /à l’appel 50/ })],
  ]) {
    await opener.tap();
    await expect(panel).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(panel).toBeHidden();
    await expect(opener).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await expect(marked).toBeHidden();
  await expect(page.getByRole("link", { name: "Relis tout", expanded: false })).toBeFocused();
});

privateTest(
  "Log out says when the server is gone, and leaves the page in place",
  async ({ page, sandbox, port, expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED/);
    sandbox.write(new Transcript().user("Bonjour").call());
    sandbox.env.TOKENTAB_PASSWORD = "un long mot de passe";
    await sandbox.serve(port);
    await page.goto("/tokens");
    await page.getByLabel("Mot de passe").fill(sandbox.env.TOKENTAB_PASSWORD);
    await page.getByRole("button", { name: "Se connecter" }).tap();
    await page.route("/api/logout", (route) => route.abort());
    await page.getByRole("button", { name: "Se déconnecter" }).tap();
    await expect(page.getByRole("contentinfo")).toContainText("tokentab n’a pas répondu");
    await expect(page).toHaveURL("/tokens");
  },
);
