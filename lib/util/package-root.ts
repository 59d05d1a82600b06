/** The build of the command line gives its bundles their own folder under this name. */
declare const BUNDLE_FOLDER: string | undefined;

/** Where tokentab is installed. Next's server moves into dist/web; tests and `next dev` run in the clone. */
export function packageRoot(): string {
  const folder = typeof BUNDLE_FOLDER === "string" ? BUNDLE_FOLDER : process.cwd();
  return folder.replace(/[\\/]dist[\\/](?:modules|web)$/, "");
}
