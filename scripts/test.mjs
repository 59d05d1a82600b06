// Every check, cheapest first.
import { ensureChromium } from "./chromium.mjs";
import { npm } from "./run.mjs";

for (const script of ["lint", "typecheck", "test:unit"]) npm("run", script);
ensureChromium();
npm("run", "test:e2e");
