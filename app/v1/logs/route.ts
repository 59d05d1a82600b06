import type { NextRequest } from "next/server";
import type { Refusal } from "@/lib/archive/delivery";
import { MAX_BODY_BYTES, TOO_LARGE } from "@/lib/clients/otlp";
import { whoIs } from "@/lib/server/access/login";
import { runtime } from "@/lib/server/runtime";

/** Exports come every few seconds while a session works. */
const IDLE_MS = 120_000;

/** OTLP over HTTP. An exporter drops what gets a 200, so that answer waits for the commit. */
export async function POST(request: NextRequest): Promise<Response> {
  const { isDemo, receiver } = runtime();
  if (isDemo) return refused({ status: 409, message: "This is a demo, which keeps nothing." });
  const encoding = request.headers.get("content-encoding")?.toLowerCase() ?? "identity";
  if (!/^application\/json\b/i.test(request.headers.get("content-type") ?? "")) {
    return refused({ status: 415, message: "Only JSON is read: set the exporter's protocol to http/json." });
  }
  if (encoding !== "identity" && encoding !== "gzip") {
    return refused({ status: 415, message: "Only gzip is read: set the exporter's compression to gzip or none." });
  }
  // The gate hands on at most 10 MB of a body, and drops the rest.
  const bytes = new Uint8Array(await request.arrayBuffer());
  if (bytes.length > MAX_BODY_BYTES) return refused(TOO_LARGE);

  // Asked again, since a token can be revoked while its body arrives.
  const sender = whoIs(request);
  if (!sender) return refused({ status: 401, message: "This token has been revoked." });
  const pusher = sender.role === "push" ? sender.name : null;

  const { calls, leave } = receiver.enter(IDLE_MS);
  const answer = await calls.logs({ bytes, isGzipped: encoding === "gzip", pusher }).finally(leave);
  if ("status" in answer) return refused(answer);
  const errorMessage = "These calls have no session, or a time, a name or a count that cannot be right.";
  return Response.json(
    answer.rejected ? { partialSuccess: { rejectedLogRecords: answer.rejected, errorMessage } } : {},
  );
}

function refused({ status, message }: Refusal): Response {
  return Response.json({ message }, { status });
}
