import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Transcript } from "@/test/claude-lines";
import { expect, privateTest as test } from "./support/test";

test("Settings merges a sub-folder and a second copy of a repository, in one click each", async ({
  page,
  request,
  sandbox,
  port,
}) => {
  const folders = ["C:\\Code\\shop", "/mnt/c/code/shop", "C:\\Code\\shop\\cart", "/home/ana/work/shop", "/srv/blog"];
  for (const [index, cwd] of folders.entries()) {
    const transcript = new Transcript({ session: `s${index}`, cwd }).user("Go.").call();
    writeFileSync(join(sandbox.source, `s${index}.jsonl`), String(transcript));
  }
  await sandbox.serve(port);
  await page.goto("/settings");
  const offers = page.locator("#merges li");
  await expect(page.locator("#projects tbody tr")).toHaveCount(4);
  await expect(offers).toHaveCount(2);

  await offers.filter({ hasText: "is a folder inside" }).getByRole("button", { name: "Merge" }).click();
  await expect(offers).toHaveCount(1);
  await offers.getByRole("button", { name: "Merge" }).click();
  await expect(offers).toHaveCount(0);
  await expect(page.getByLabel("Name of C:/Code/shop/cart")).toHaveValue("shop");
  expect(await (await request.get("/api/reports/daily.json?project=shop")).json()).toMatchObject([{ calls: 4 }]);
});
