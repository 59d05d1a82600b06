import querystring from "node:querystring";
import { codeOf } from "@/lib/util/errors";

export interface WebhookMessage {
  kind: string;
  title: string;
  detail: string;
  link: string | null;
  /** The same at each try, for a receiver that must drop a repeat. */
  id: string;
}

export const TIMEOUT_MS = 10_000;

/** ntfy shows a body as it is, unless told which of its fields to use. The others ignore these. */
const NTFY_HEADERS = { "X-Template": "yes", "X-Title": "{{.title}}", "X-Message": "{{.message}}" };

/** Null once the receiver has taken it, and otherwise why not. The reason never holds the address, which is a secret. */
export async function postToWebhook(
  address: string,
  message: WebhookMessage,
  timeoutMs = TIMEOUT_MS,
): Promise<string | null> {
  const url = new URL(address);
  const headers = new Headers({ "Content-Type": "application/json", ...NTFY_HEADERS });
  // `fetch` refuses an address with a login in it.
  if (url.username || url.password) {
    const login = Buffer.from(querystring.unescape(`${url.username}:${url.password}`)).toString("base64");
    headers.set("Authorization", `Basic ${login}`);
    [url.username, url.password] = ["", ""];
  }
  try {
    const response = await fetch(url, {
      method: "POST",
      headers,
      body: JSON.stringify(bodyOf(message)),
      // A redirect leads to an address that the user has not set.
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    });
    await response.body?.cancel();
    return response.ok ? null : `HTTP ${response.status}`;
  } catch (error) {
    const { name, cause } = error as Error;
    return name === "TimeoutError" ? "ETIMEDOUT" : (codeOf(cause) ?? name);
  }
}

/** Slack reads `text` and Discord `content`. A project's or a tool's name must stay text in both, and call nobody. */
function bodyOf({ id, kind, title, detail, link }: WebhookMessage): object {
  const lines = (...parts: (string | null)[]): string => parts.filter(Boolean).join("\n");
  const words = lines(title, detail);
  return {
    id,
    kind,
    title,
    message: lines(detail, link),
    link,
    text: lines(words, link).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    mrkdwn: false,
    content: lines(words.replace(/[\\*_~`|[\]<>#]/g, "\\$&"), link && `<${link}>`),
    allowed_mentions: { parse: [] },
  };
}
