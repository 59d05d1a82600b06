import type { NextRequest } from "next/server";
import type { Refusal } from "@/lib/archive/delivery";
import { MAX_BODY_MB, PROTOCOL, PROTOCOL_HEADER, TOO_LARGE } from "@/lib/features/push/limits";
import { whoIs } from "@/lib/server/access/login";
import { runtime } from "@/lib/server/runtime";

/** A machine at work pushes every few seconds. */
const IDLE_MS = 120_000;
const headers = { [PROTOCOL_HEADER]: String(PROTOCOL) };

/** Takes one batch of a push: see lib/features/push/protocol.ts. The answer waits for the commit. */
export async function POST(request: NextRequest): Promise<Response> {
  const { isDemo, receiver } = runtime();
  const source = whoIs(request)?.name;
  if (isDemo) return refused({ status: 403, message: "This is a demo, which keeps nothing." });
  if (!source) return refused({ status: 401, message: "A push needs a token, which names its source." });
  if (request.headers.get(PROTOCOL_HEADER) !== String(PROTOCOL)) {
    return refused({ status: 400, message: `This server takes version ${PROTOCOL} of a push.` });
  }
  const bytes = new Uint8Array(await request.arrayBuffer());
  if (bytes.length > MAX_BODY_MB * 2 ** 20) return refused(TOO_LARGE);

  const { calls, leave } = receiver.enter(IDLE_MS);
  const answer = await calls.push(source, bytes).finally(leave);
  return "status" in answer ? refused(answer) : Response.json(answer, { status: answer.held ? 409 : 200, headers });
}

function refused({ status, message }: Refusal): Response {
  return Response.json({ message }, { status, headers });
}
