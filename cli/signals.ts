/** Every write is a transaction, so there is nothing to finish first. Unlike the default, this runs `exit` listeners. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
}
