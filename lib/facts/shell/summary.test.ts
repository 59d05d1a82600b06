import fc from "fast-check";
import { expect, test } from "vitest";
import { pipelinesIn } from "./pipelines";
import { summarize } from "./summary";

const summaryOf = (line, shell = "posix") =>
  summarize([{ line, shell, folder: shell === "posix" ? "/shop" : "C:\\shop" }]);
const readsOf = (line, shell?) => summaryOf(line, shell).reads.map(({ path, range }) => `${path} ${range ?? "all"}`);

test.each([
  ["cat a.ts", ["/shop/a.ts all"]],
  ["cat -n 'a b.ts' ../c.ts 2>/dev/null", ["/shop/a b.ts all", "/c.ts all"]],
  ["cat < a.ts", ["/shop/a.ts all"]],
  ["sed -n '120,159p' a.ts", ["/shop/a.ts 120+40"]],
  ["sed -ne '5,+9p' a.ts; sed -n '30,$p' a.ts; sed 20q b.ts", ["/shop/a.ts 5+10", "/shop/a.ts 30+", "/shop/b.ts 1+20"]],
  ["sed -n '1,$p' a.ts", ["/shop/a.ts all"]],
  ["sed -n '/start/,/end/p' a.ts", ["/shop/a.ts part"]],
  ["nl -ba a.ts | sed -n '10,19p'", ["/shop/a.ts 10+10"]],
  ["head a.ts && head -50 b.ts && head -c 90 c.ts", ["/shop/a.ts 1+10", "/shop/b.ts 1+50", "/shop/c.ts part"]],
  ["tail -n +100 a.ts | head -n 20", ["/shop/a.ts 100+20"]],
  ["tail -20 a.log", ["/shop/a.log part"]],
  ["awk 'NR>=3 && NR<=9' a.ts", ["/shop/a.ts part"]],
  ["(cd api && cat a.ts); cat b.ts", ["/shop/api/a.ts all", "/shop/b.ts all"]],
  ["cd api; cd -; cat a.ts", ["/shop/a.ts all"]],
  [`zsh -lc 'source ~/.profile && sed -n "1,240p" "$HOME/a.md"'`, ["~/a.md 1+240"]],
  [`sudo -u ana env A=1 bash -c "sh -c 'cat /etc/hosts'"`, ["/etc/hosts all"]],
  ["bash <<'EOF'\ncat a.ts\nEOF", ["/shop/a.ts all"]],
  ['DIR=src; for f in a b; do echo "== $f"; cat "$DIR/$f.ts"; done', ["/shop/src/a.ts all", "/shop/src/b.ts all"]],
  ["cat $(go env GOROOT)/a.go", ["$(…)/a.go all"]],
  ["cat a.ts | wc -l", []],
  ["cat a.ts > b.ts", []],
  ["cat a.ts | head > b.ts", []],
  ["cat > a.sh <<EOF\ncat b.ts\nEOF", []],
  ["sed -i '' 's/a/b/' a.ts", []],
  ["git diff | head -20", []],
  ["A=$(cat a.ts)", []],
  ["cat *.ts; cat $UNKNOWN; find . | xargs cat", []],
  ["echo 'cat a.ts' # cat b.ts", []],
  ["type node", []],
])("%j reads %j", (line, reads) => {
  expect(readsOf(line)).toEqual(reads);
});

test.each([
  ["Get-Content -Raw 'C:\\Users\\Ana\\a.md'", ["C:/Users/Ana/a.md all"]],
  ["get-content -LiteralPath src\\a.ts -Encoding UTF8 -TotalCount 40", ["C:/shop/src/a.ts 1+40"]],
  ["Set-Location api; gc .\\a.ts | Select-Object -Skip 9 -First 5", ["C:/shop/api/a.ts 10+5"]],
  ["(Get-Content a.ts)[10..19]", ["C:/shop/a.ts 11+10"]],
  ["$path = 'a.ts'; Get-Content $path -Tail 5", ["C:/shop/a.ts part"]],
  ["$lines = Get-Content a.ts; $lines[0..9]", ["C:/shop/a.ts part"]],
  ['Get-Content "$env:USERPROFILE\\a.md" 2>$null', ["~/a.md all"]],
  ['& "C:\\Program Files\\PowerShell\\pwsh.exe" -NoProfile -Command "cat a.ts"', ["C:/shop/a.ts all"]],
  ["cmd /c type src\\a.ts", ["C:/shop/src/a.ts all"]],
  ["(Get-Content a.ts).Count", []],
  ["Get-Content a.ts | Select-String total", []],
  ["@'\nit's\ncat b.ts\n'@ | Set-Content a.txt", []],
])("on Windows, %j reads %j", (line, reads) => {
  expect(readsOf(line, "windows")).toEqual(reads);
});

test.each([
  ["cd api && echo '---' && cat a.ts", 0],
  ["cat a.ts; npm test | tail; git add . >/dev/null", 1],
])("%j prints %d things other than files", (line, count) => {
  expect(summaryOf(line).otherOutputs).toBe(count);
});

test("a line works in each folder that it moves to or names", () => {
  expect(summaryOf("git -C ../blog log; cd '/my api' && ls").folders).toEqual(["/blog", "/shop", "/my api"]);
});

test.each([
  ["a long chain", "ls && ".repeat(100_000)],
  ["nested subshells", "( ".repeat(100_000)],
  ["nested substitutions", "A=$(".repeat(100_000)],
  ["nested shells", `${"eval ".repeat(100_000)}ls`],
  ["nested loops", `${"for a in 1 2 3 4 5 6 7 8 9; do ".repeat(50)}ls${"; done".repeat(50)}`],
  ["a variable that doubles", `A=xx; ${"A=$A$A; ".repeat(1_000)}`],
])("%s is read only so far", (_, line) => {
  expect(pipelinesIn(line, "posix").length).toBeLessThanOrEqual(200);
});

test("no text is an error", () => {
  const scraps = [
    "cat",
    "a",
    "sh -c",
    "for",
    "in",
    "do",
    "A=",
    "<<",
    "$(",
    "${",
    "$((",
    "[[",
    ..."'\"`\\|&;<>(){}$# \n",
  ];
  const lines = fc.array(fc.constantFrom(...scraps), { maxLength: 30 }).map((parts) => parts.join(""));
  const isRead = (line, shell) => summaryOf(line, shell).otherOutputs >= 0;
  fc.assert(fc.property(lines, fc.constantFrom("posix", "windows"), isRead), { seed: 13, numRuns: 2_000 });
});
