/** The shared server's. Each worker's private server takes one of the next few. Set E2E_PORT to run two suites at once. */
export const SHARED_PORT = Number(process.env.E2E_PORT ?? 7180);
