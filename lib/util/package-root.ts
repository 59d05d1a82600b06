/** Where tokentab is installed. The command sets it, since no bundle can tell; tests and `next dev` run in the clone. */
export function packageRoot(): string {
  return process.env.TOKENTAB_ROOT ?? process.cwd();
}
