import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Transcript } from "@/test/claude-lines";
import { expect, privateTest, test } from "./support/test";

test("without a password, only localhost's own name is answered", async ({ request }) => {
  for (const path of ["/tokens", "/api/reports/totals.json", "/api/live", "/icon.svg"]) {
    const headers = { Host: "example.test", "X-Forwarded-Host": "localhost" };
    expect((await request.get(path, { headers })).status()).toBe(403);
  }
});

test("a write from another site is refused", async ({ request }) => {
  expect((await request.post("/settings", { headers: { Origin: "http://localhost:1" } })).status()).toBe(403);
});

test("a page runs only its own scripts", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  const response = await page.goto("/tokens");
  expect(response.headers()["content-security-policy"]).toMatch(
    /default-src 'none'; script-src 'nonce-[^']+' 'strict-dynamic';/,
  );
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", "<p id=injected onclick=\"document.title='ran'\">x</p>");
    document.getElementById("injected").click();
  });
  await expect(page).toHaveTitle("Tokens · tokentab");
});

privateTest("with a password, everything needs a login", async ({ page, request, sandbox, port }) => {
  writeFileSync(join(sandbox.source, "s.jsonl"), String(new Transcript().user("Private words.").call()));
  sandbox.env.TOKENTAB_PASSWORD = "correct horse";
  await sandbox.serve(port);

  const forged = { "x-tokentab-access": "granted", Cookie: "tokentab-login=forged" };
  for (const path of ["/api/reports/sessions.csv", "/api/live"]) {
    expect((await request.get(path, { headers: forged })).status()).toBe(401);
  }
  expect((await request.post("/login", { headers: { "Next-Action": "0" } })).status()).toBe(401);
  for (const path of ["/sessions", "/login", "/_next/static/none.js"]) {
    expect(await (await request.get(path, { headers: forged })).text()).not.toMatch(/Private words|Last import/);
  }

  const logIn = async (password) => {
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button", { name: "Log in" }).click();
  };
  await page.goto("/sessions?unit=raw");
  await logIn("wrong");
  await expect(page.getByRole("main")).toContainText("not the password");
  await logIn("correct horse");
  await expect(page).toHaveURL("/sessions?unit=raw");
  await expect(page.getByRole("link", { name: "Private words." })).toBeVisible();
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page).toHaveURL("/login");
  expect((await page.request.get("/api/reports/totals.json")).status()).toBe(401);

  const guess = async (password) => {
    const response = await request.post("/api/login", { form: { password, next: "//example.test" }, maxRedirects: 0 });
    return response.headers().location;
  };
  expect(await guess("correct horse")).toBe("/tokens");
  for (let tries = 0; tries < 3; tries++) await guess("wrong");
  expect(await guess("correct horse")).toContain("error=wait");
});

test("the icon is also where browsers look by default", async ({ request }) => {
  expect((await request.get("/favicon.ico")).headers()["content-type"]).toContain("image/svg+xml");
});
