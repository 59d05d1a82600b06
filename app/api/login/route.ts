import type { NextRequest } from "next/server";
import { logIn, seeOther } from "@/lib/server/access/login";
import { isPassword } from "@/lib/server/access/password";
import { Throttle } from "@/lib/server/access/throttle";

/** A path on this site. Browsers read `//` and `/\` as the start of another host. */
const LOCAL_PATH = /^\/(?![/\\])[!-~]*$/;

const throttle = new Throttle();

export async function POST(request: NextRequest): Promise<Response> {
  const form = new URLSearchParams(await request.text());
  const asked = form.get("next") ?? "";
  const next = LOCAL_PATH.test(asked) ? asked : "/tokens";
  const refuse = (error: string): Response => seeOther(`/login?${new URLSearchParams({ next, error })}`);
  if (throttle.isClosed(Date.now())) return refuse("wait");

  const isRight = isPassword(form.get("password") ?? "");
  throttle.record(isRight, Date.now());
  return isRight ? logIn(request, next) : refuse("wrong");
}
