import { getIronSession, type IronSession } from "iron-session";

const LOGIN_SECONDS = 30 * 24 * 3600;

/** Set by the proxy on every request, for the layout: the login page must show nothing of the archive. */
export const ACCESS_HEADER = "x-tokentab-access";

/** The login that a request's cookie holds. Saving or destroying it sets the cookie on `response`. */
export function getLogin(request: Request, response: Response): Promise<IronSession<{ isLoggedIn?: true }>> {
  return getIronSession(request, response, {
    cookieName: "tokentab-login",
    password: process.env.TOKENTAB_SESSION_KEY ?? "",
    ttl: LOGIN_SECONDS,
    // A browser drops a secure cookie that comes over plain HTTP.
    cookieOptions: { secure: request.headers.get("x-forwarded-proto") === "https" },
  });
}

/** Relative, since behind a proxy the server does not know its public address. */
export function seeOther(path: string): Response {
  return new Response(null, { status: 303, headers: { Location: path } });
}
