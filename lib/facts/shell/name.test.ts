import { expect, it } from "vitest";
import { nameOf } from "./name";
import { pipelinesIn } from "./pipelines";

it.each([
  ["git diff HEAD~1 -- src", "git diff"],
  ["git -C ../shop --no-pager log -5", "git log"],
  ["cd /home/ana/shop && npm test -- cart 2>&1 | tail -20", "npm test"],
  ["cd 'a folder; with && signs'\ngo test ./...", "go test"],
  ["npm run build:cli", "npm run build:cli"],
  ["pnpm --filter web run lint", "pnpm run lint"],
  ["gh pr view 12 --json title", "gh pr view"],
  ["CI=1 NOTE='a b' timeout 60s npx -y vitest run", "vitest"],
  ["ROOT=$(git rev-parse --show-toplevel) && find $ROOT -name '*.ts'", "find"],
  ["/usr/bin/python3 -m pytest -q", "python3 -m pytest"],
  ["python3 scripts/load.py", "python3"],
  ["./gradlew assemble", "gradlew assemble"],
  ["# Look for it\ngrep -rn 'a|b' .", "grep"],
  ['echo "--- status ---"; git status', "git status"],
  ["for f in *.md; do wc -l $f; done", "wc"],
  ["(cd api && cargo \\\n  check)", "cargo check"],
  ["zsh -lc 'source ~/.profile && git diff'", "git diff"],
  ["sudo -u postgres psql -l", "psql"],
  ["timeout -s KILL 60 npm test", "npm test"],
  ["env -u HOME A=1 uv run --with rich pytest", "pytest"],
  ["mise exec node@22 -- npx tsc@5", "tsc"],
  ["echo 'select 1' | psql", "psql"],
  ["cat > a.sh <<EOF\nrm -r b\nEOF", "cat"],
  ["bash scripts/load.sh", "bash"],
  ["command -v git", "command"],
  ["make -j8", "make"],
  ["go ./main.go", "go"],
  ["echo hello", "echo"],
  ['cat "never closed', "cat"],
  ["A=1", null],
  ["", null],
])("groups %j as %j", (command, group) => {
  expect(nameOf(pipelinesIn(command, "posix").flat())).toBe(group);
});
