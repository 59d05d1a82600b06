const REPOSITORY_AND_NUMBER = /\/([^/]+)\/(?:-\/)?[^/]+\/(\d+)\/?$/;

/** As people say it: `shop #12`. */
export function shortName(url: string): string {
  const [, repository, number] = REPOSITORY_AND_NUMBER.exec(url) ?? [];
  return number ? `${repository} #${number}` : url;
}

/** Null for any address that may not be a link: it comes from a transcript, which anything can write to. */
export function httpsHost(url: string): string | null {
  return url.startsWith("https://") && URL.canParse(url) ? new URL(url).host : null;
}
