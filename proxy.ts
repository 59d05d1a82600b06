import { type NextRequest, NextResponse } from "next/server";
import { preferredLocale } from "@/i18n/locales";
import { isCrossSite, isLocalHostHeader } from "@/lib/server/access/hosts";
import { needsLogin, ROLE_HEADER, whoIs } from "@/lib/server/access/login";
import { contentSecurityPolicy, SECURITY_HEADERS } from "@/lib/server/access/policy";
import { isSending, permits } from "@/lib/server/access/roles";
import { runtime } from "@/lib/server/runtime";
import en from "@/messages/en/login.json";
import fr from "@/messages/fr/login.json";

// Every request passes here: there is no matcher.

/** All else would show or change the server's own archive. `/not-offered` is no page, and so gets the 404's words. */
const OVER_WAREHOUSE =
  /^(?:(?:GET|HEAD) \/(?:|tokens|not-offered|login|icon\.svg|api\/check|(?:api\/reports|_next\/static)\/.*)|POST \/api\/log(?:in|out))$/;

export async function proxy(request: NextRequest): Promise<Response> {
  if (!isReading(request)) await runtime().checking;
  const nonce = crypto.randomUUID();
  const policy = contentSecurityPolicy(nonce);
  const response = admit(request, policy);
  response.headers.set("Content-Security-Policy", policy);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  return response;
}

function isReading({ method }: NextRequest): boolean {
  return method === "GET" || method === "HEAD";
}

function admit(request: NextRequest, policy: string): Response {
  const { method, nextUrl } = request;
  // Where a login is needed, a foreign name gains nothing: it gets no cookie.
  if (!needsLogin() && !isLocalHostHeader(request.headers.get("host"))) {
    const { onlyLocal } = { en, fr }[preferredLocale(request.headers.get("accept-language"))];
    return refuse(403, onlyLocal);
  }
  const isRead = isReading(request);
  if (!isRead && isCrossSite(request.headers)) return refuse(403, "Refused: from another site.");

  const role = whoIs(request)?.role;
  if (!permits(role, method, nextUrl.pathname))
    return role ? refuse(403, `A token with the role "${role}" may not do this.`) : refuseStranger(request, isRead);
  if (runtime().warehouse && !OVER_WAREHOUSE.test(`${method} ${nextUrl.pathname}`)) return refuseBesideTokens(request);
  const headers = new Headers(request.headers);
  // Next reads the nonce for its own scripts from here.
  headers.set("Content-Security-Policy", policy);
  // Without a login the reader is on this machine, where compressing takes longer than sending.
  if (!needsLogin()) headers.delete("Accept-Encoding");
  headers.set(ROLE_HEADER, role ?? "");
  return NextResponse.next({ request: { headers } });
}

function refuse(status: number, message: string, headers: Record<string, string> = {}): Response {
  return new Response(`${message}\n`, { status, headers: { "content-type": "text/plain; charset=utf-8", ...headers } });
}

function refuseBesideTokens({ method, nextUrl }: NextRequest): Response {
  const isPage = method === "GET" && !nextUrl.pathname.startsWith("/api/");
  if (isPage) return NextResponse.redirect(new URL("/not-offered", nextUrl), 307);
  return refuse(404, "This server shows a warehouse, and offers only Tokens and its reports.");
}

function refuseStranger({ method, nextUrl, headers }: NextRequest, isRead: boolean): Response {
  if (isSending(method, nextUrl.pathname) || /^Bearer /i.test(headers.get("authorization") ?? ""))
    return refuseBearer();
  const isPage = isRead && !nextUrl.pathname.startsWith("/api/");
  // A person who follows a link to a report, or sends a plain form, gets the login page too.
  const isForPerson = isPage || headers.get("accept")?.includes("text/html");
  if (!isForPerson) return refuse(401, "Log in first.");
  const next = new URLSearchParams({ next: nextUrl.pathname + nextUrl.search });
  return NextResponse.redirect(new URL(`/login?${next}`, nextUrl), 303);
}

/** An exporter drops what gets a 401, and sends again what gets a 429. */
function refuseBearer(): Response {
  const seconds = runtime().gate.bearers.secondsClosed(Date.now());
  return seconds > 0
    ? refuse(429, "Too many wrong passwords. Try again shortly.", { "Retry-After": String(seconds) })
    : refuse(401, "Send a valid token, or the password, as Authorization: Bearer TOKEN.", {
        "WWW-Authenticate": "Bearer",
      });
}
