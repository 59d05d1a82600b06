import { expect, test } from "vitest";
import { idFromChecksum } from "./id";
import { misuseOfReference } from "./recall-syntax";

test.each([
  ["tokentab recall ID", null],
  ["'/my node/bin/node' '/it'\\''s/dist/cli.js' recall ID --data '/a > b' --page 2", null],
  ["cd /shop && npx -y tokentab --data /d recall ID --page 1 2>&1 | grep -n error", null],
  ["for page in 1 2 3; do tokentab recall ID --page $page 2>/dev/null; done", null],
  ["tokentab recall \\\n  ID --search 'a > b; c'", null],
  ["tokentab recall ID --all > out.txt", null],
  ["tokentab recall ID --all | tee out.txt | wc -l", null],
  ["tokentab recall ID --page 1 > out.txt", "part_saved"],
  ["tokentab recall ID --page 1 2>&1 >>out.txt", "part_saved"],
  ["tokentab recall ID --search x | tee out.txt", "part_saved"],
  ["{ tokentab recall ID --page 1; tokentab recall ID --page 2; } > out.txt", "part_saved"],
  ["echo 'tokentab recall ID --all' > out.txt", "copied"],
  ["echo tokentab recall ID", "copied"],
  ["tokentab recall ID; git commit -m 'see ID'", "copied"],
  ["cat > run.sh <<EOF\ntokentab recall ID --all\nEOF", "copied"],
  ["cat > out.txt <<EOF\nit's in ID\nEOF", "copied"],
])("%s", (script, misuse) => {
  expect(misuseOfReference(script.replaceAll("ID", idFromChecksum("ab".repeat(32))), "posix")).toBe(misuse);
});

test.each([
  ["& 'C:\\Program Files\\nodejs\\node.exe' C:\\tokentab\\dist\\cli.js recall ID --page 2", null],
  ["tokentab recall ID --page 1 | Out-File out.txt", "part_saved"],
  ["Set-Content out.txt 'ID'", "copied"],
])("in PowerShell, %s", (script, misuse) => {
  expect(misuseOfReference(script.replace("ID", idFromChecksum("ab".repeat(32))), "windows")).toBe(misuse);
});
