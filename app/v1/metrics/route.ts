/** Metrics sum up the same calls as logs do, and name none. They are accepted, so that an exporter does not complain. */
export function POST(): Response {
  return Response.json({});
}
