const YEAR_SECONDS = 365 * 86_400;

/** Keeps a reader's choice in a cookie, where the server sees it before it renders. */
export function remember(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
