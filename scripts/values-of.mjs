import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { build } from "rolldown";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";

/** @type {(input: string) => Promise<string>} Runs a module of plain data, and gives its values as code. */
export async function valuesOf(input) {
  const whole = { format: "cjs", codeSplitting: false };
  const { output } = await build({ ...BUNDLE_OPTIONS, input, output: whole, write: false });
  const values = {};
  compileFunction(output[0].code, ["exports", "require", "__filename"])(values, createRequire(input), input);
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

/** The same, as a loader for Next. */
export default function loader() {
  return valuesOf(this.resourcePath);
}
