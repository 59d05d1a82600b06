import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, text, toolUse } from "@/test/claude-lines";
import { maskAndCut, maskSecrets } from "./mask";

// Joined here, so that no scanner takes this file for a leak.
const KEY = ["sk", "ant", "api03", "A1b2".repeat(8)].join("-");

test.each([
  [`use ${KEY} please`, "use [masked] please"],
  [`git push https://${"ghp"}_${"a1".repeat(18)}@example.test`, "git push https://[masked]@example.test"],
  [`${"AKIA"}${"A2".repeat(8)}`, "[masked]"],
  ["export DB_PASSWORD=hunter2 && run", "export DB_PASSWORD=[masked] && run"],
  [String.raw`-d "{\"password\": \"hunter2\"}"`, String.raw`-d "{\"password\": [masked]}"`],
  ["'password' => 'hunter2'", "'password' => [masked]"],
  ["**Password:**\thunter2", "**Password:**\t[masked]"],
  ['const apiKey: string = "hunter2"', "const apiKey: string = [masked]"],
  ["SECRET_KEY_BASE=ab&cd", "SECRET_KEY_BASE=[masked]"],
  ["BOT_TOKEN=1234567:hunter2", "BOT_TOKEN=[masked]"],
  ["/a?token=hunter2&page=2", "/a?token=[masked]&page=2"],
  ["docker login -u ana -p hunter2", "docker login -u ana -p [masked]"],
  ["password=123456", "password=[masked]"],
  ["AWS_SECRET_ACCESS_KEY=abc/def", "AWS_SECRET_ACCESS_KEY=[masked]"],
  ["STRIPE_KEY=abc123def", "STRIPE_KEY=[masked]"],
  ['{"api_key": "two words"}', '{"api_key": [masked]}'],
  ["psql postgres://ana:p@ss@db/shop", "psql postgres://ana:[masked]@db/shop"],
  ["curl -H 'Authorization: Bearer abcDEF123456.x'", "curl -H 'Authorization: Bearer [masked]'"],
  ["curl -u ana:hunter2 localhost", "curl -u ana:[masked] localhost"],
  ["deploy --access-token abcdef", "deploy --access-token [masked]"],
  ["mysql -u root -phunter2 shop", "mysql -u root -p[masked] shop"],
  ["my password is hunter2", "my password is [masked]"],
  ["mot de passe : soleil", "mot de passe : [masked]"],
  [`-----BEGIN RSA ${"PRIVATE"} KEY-----\nabc\ndef`, "[masked]"],
])("masks %s", (text, expected) => {
  expect(maskSecrets(text)).toBe(expected);
});

test.each([
  "Report in under 1500 tokens: be brief.",
  "max_token=2000",
  "The password is checked on the server.",
  "Basic authentication is off.",
  "Run the task-runner-for-the-nightly-pipeline.",
  "docker run -u 1000:1000 app",
  "mkdir -p src",
])("leaves %s", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test("a cut leaves no half of a key", () => {
  expect(maskAndCut(`use ${KEY}`, 20)).toBe("use [masked]");
});

function transcripts() {
  const main = new Transcript()
    .user(`REQUEST with ${KEY}`)
    .tool(toolUse("Bash", { command: `cat > a <<EOF # ${KEY}\nHEREDOC\nEOF` }), "OUTPUT")
    .tool(toolUse("Write", { file_path: "/a", content: "CONTENT" }), "Ok.")
    .call({ content: [text("REPLY")] })
    .user(`<command-name>/login</command-name><command-args>ARGUMENT ${KEY}</command-args>`);
  main.lines.push({ type: "ai-title", aiTitle: `TITLE ${KEY}` });
  return [main, main.subagent("a1").user(`BRIEF ${KEY}`).call()];
}

test("the archive holds requests and briefs, and no secret, output, file content or reply", async () => {
  const archive = archiveOf(...transcripts());
  await archive.sync();
  expect(archive.bytes().match(/REQUEST|BRIEF|TITLE|A1b2|HEREDOC|OUTPUT|CONTENT|REPLY/g)).toSatisfy(
    (found) => [...new Set(found)].sort().join() === "BRIEF,REQUEST,TITLE",
  );
});

test("without request text, it holds none and counts the same", async () => {
  const archive = new TestArchive({ storeRequestText: false }).write(...transcripts());
  expect(await archive.totals()).toMatchObject({ requests: 1, launches: 1 });
  expect(archive.bytes()).not.toMatch(/REQUEST|BRIEF|TITLE|ARGUMENT/);
});
