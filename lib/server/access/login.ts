import { type NextRequest, NextResponse } from "next/server";
import { runtime } from "../runtime";
import { LOGIN_SECONDS } from "./logins";
import { needsLogin } from "./password";

const COOKIE = "tokentab-login";

/** Set by the proxy on every request, for the layout: the login page must show nothing of the archive. */
export const ACCESS_HEADER = "x-tokentab-access";

function keyOf(request: NextRequest): string {
  return request.cookies.get(COOKIE)?.value ?? "";
}

/** The one place that decides. The gate asks when a request comes, and a stream keeps asking while it lasts. */
export function isLetIn(request: NextRequest): boolean {
  if (!needsLogin() || runtime().logins.holds(keyOf(request), Date.now())) return true;
  return isExport(request) && runtime().bearers.admits(request.headers.get("authorization"), Date.now());
}

/** Telemetry, whose sender cannot log in. */
export function isExport({ method, nextUrl }: NextRequest): boolean {
  return method === "POST" && /^\/v1\/(?:logs|metrics)$/.test(nextUrl.pathname);
}

export function logIn(request: NextRequest, nextPath: string): Response {
  // The browser is about to forget its earlier login, and could then never end it.
  runtime().logins.end(keyOf(request));
  const response = seeOther(nextPath);
  response.cookies.set(COOKIE, runtime().logins.start(Date.now()), {
    httpOnly: true,
    sameSite: "lax",
    maxAge: LOGIN_SECONDS,
    // A browser drops a secure cookie that comes over plain HTTP.
    secure: request.headers.get("x-forwarded-proto") === "https",
  });
  return response;
}

export function logOut(request: NextRequest): Response {
  runtime().logins.end(keyOf(request));
  const response = seeOther("/login");
  response.cookies.delete(COOKIE);
  return response;
}

/** Relative, since behind a proxy the server does not know its public address. */
export function seeOther(path: string): NextResponse {
  return new NextResponse(null, { status: 303, headers: { Location: path } });
}
