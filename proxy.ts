import { type NextRequest, NextResponse } from "next/server";
import { isCrossSite, isLocalHostHeader } from "@/lib/server/access/hosts";
import { ACCESS_HEADER, isExport, isLetIn } from "@/lib/server/access/login";
import { needsLogin } from "@/lib/server/access/password";
import { contentSecurityPolicy, SECURITY_HEADERS } from "@/lib/server/access/policy";
import { runtime } from "@/lib/server/runtime";

// Every request passes here: there is no matcher.

/** Only these take no login. A POST to any page can run any server action, so the login page is for reading only. */
const OPEN = /^(?:(?:GET|HEAD) \/(?:login|icon\.svg|_next\/static\/.*)|POST \/api\/log(?:in|out))$/;

export function proxy(request: NextRequest): Response {
  const nonce = crypto.randomUUID();
  const policy = contentSecurityPolicy(nonce);
  const response = admit(request, policy);
  response.headers.set("Content-Security-Policy", policy);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  return response;
}

function admit(request: NextRequest, policy: string): Response {
  const { method, nextUrl } = request;
  // With a password, a foreign name gains nothing: it gets no cookie.
  if (!needsLogin() && !isLocalHostHeader(request.headers.get("host"))) {
    return new Response("Without a password, tokentab answers only to localhost.\n", { status: 403 });
  }
  const isRead = method === "GET" || method === "HEAD";
  if (!isRead && isCrossSite(request.headers)) return new Response("Refused: from another site.\n", { status: 403 });

  const hasAccess = isLetIn(request);
  if (!hasAccess && !OPEN.test(`${method} ${nextUrl.pathname}`)) {
    if (isExport(request)) return refuseExport();
    const isPage = isRead && !nextUrl.pathname.startsWith("/api/");
    // A person who follows a link to a report, or sends a plain form, gets the login page too.
    const isForPerson = isPage || request.headers.get("accept")?.includes("text/html");
    if (!isForPerson) return new Response("Log in first.\n", { status: 401 });
    const next = new URLSearchParams({ next: nextUrl.pathname + nextUrl.search });
    return NextResponse.redirect(new URL(`/login?${next}`, nextUrl), 303);
  }
  const headers = new Headers(request.headers);
  // Next reads the nonce for its own scripts from here.
  headers.set("Content-Security-Policy", policy);
  // Without a password the reader is on this machine, where compressing takes longer than sending.
  if (!needsLogin()) headers.delete("Accept-Encoding");
  headers.set(ACCESS_HEADER, hasAccess ? "granted" : "none");
  return NextResponse.next({ request: { headers } });
}

/** An exporter drops what gets a 401, and sends again what gets a 429. */
function refuseExport(): Response {
  const seconds = runtime().bearers.secondsClosed(Date.now());
  if (seconds > 0) {
    const headers = { "Retry-After": String(seconds) };
    return new Response("Too many wrong passwords. Try again shortly.\n", { status: 429, headers });
  }
  const headers = { "WWW-Authenticate": "Bearer" };
  return new Response("Send the password in the header Authorization: Bearer PASSWORD.\n", { status: 401, headers });
}
