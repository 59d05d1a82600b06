import { Transcript, toolUse } from "@/test/claude-lines";
import { expect, privateTest, test } from "./support/test";

test("goes from a branch and from a pull request to their sessions", async ({ page, request }) => {
  const branches = await (await request.get("/api/reports/branches.json")).json();
  const { branch, sessions } = branches.find(({ pull_requests }) => pull_requests > 0);
  await page.goto("/sessions");
  await page.getByRole("link", { name: "Branches", exact: true }).click();
  await expect(page.locator("#median")).toContainText(/The median of the \d+ opened in this period took \$/);

  await page.locator("#pull-requests tbody a").first().click();
  await expect(page.locator("#pull-request")).toContainText(/sessions? spent \$/);
  await page.locator("#pull-request tbody a").first().click();
  await expect(page).toHaveURL(/\/sessions\/\w/);

  await page.goto(`/branches?branch=${branch}`);
  await page.locator("#branches").getByRole("link", { name: branch }).click();
  await expect(page.locator("#sessions tbody tr")).toHaveCount(sessions);

  await page.goto("/changes?metric=pull-request");
  await expect(page.getByRole("main")).not.toContainText("cannot be shown");
});

privateTest("links only an https address, and states what was never committed", async ({ page, sandbox, port }) => {
  const linked = (session: string, prUrl: string) => {
    const transcript = new Transcript({ session, gitBranch: session }).user(`Work on ${session}.`).call();
    transcript.lines.push({ type: "pr-link", sessionId: session, prUrl });
    return transcript;
  };
  const draft = new Transcript({ session: "draft" }).user("Draft the terms.");
  sandbox.write(linked("cart", "https://git.example.com/acme/shop/pull/1"));
  sandbox.write(linked("tax", "javascript:alert(1)"));
  sandbox.write(
    draft.tool(toolUse("Write", { file_path: "/home/ana/shop/terms.md", content: "a\nb" }), "Done.").call(),
  );
  await sandbox.serve(port);
  await page.goto("/branches");

  await expect(page.locator("#branches tbody tr").first()).toContainText(/No branch.*\+2 −0/);
  await expect(page.locator("#pull-requests tbody tr")).toHaveCount(2);
  await expect(page.locator("#pull-requests a[target]")).toHaveAttribute("href", /^https:.*\/pull\/1$/);
  await expect(page.locator("#uncommitted")).toContainText("50% of the total");
  await page.getByText("Show these sessions").click();
  await page.getByRole("link", { name: "Draft the terms." }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Draft the terms.");
});
