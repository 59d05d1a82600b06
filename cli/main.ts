#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { explain } from "@/lib/explain";
import { createProgram } from "./program";

process.env.TOKENTAB_ROOT = fileURLToPath(new URL("..", import.meta.url));

try {
  await createProgram().parseAsync();
} catch (error) {
  console.error(`tokentab: ${explain(error)}`);
  process.exit(1);
}
