import { explain } from "@/db/explain-error";
import { createProgram } from "./program";

export async function run(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    console.error(`tokentab: ${explain(error)}`);
    process.exit(1);
  }
}
