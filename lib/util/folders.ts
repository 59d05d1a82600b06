// Paths are never opened, since the machine that wrote them may not be this one: all goes by their shape.

/** Windows' prefix for long paths, before a drive or a share. */
const LONG_PATH = /^\/\/[?.]\/(UNC\/)?/i;
/** A drive as WSL, Cygwin and Git Bash mount it. A later letter at the root is more likely a folder of Linux. */
const MOUNTED_DRIVE = /^\/(?:(?:mnt|cygdrive)\/([a-z])|([c-h]))(?=\/|$)/;
const LINUX_FROM_WINDOWS = /^\/\/wsl(?:\$|\.localhost)\/[^/]+/i;
const MACOS_ALIAS = /^\/(?:System\/Volumes\/Data(?=\/)|private(?=\/(?:tmp|var)(?:\/|$)))/;
/** Drives, shares and a Mac's homes. */
const IGNORES_CASE = /^(?:[a-z]:|\/\/|\/users\/)/i;

/** A path as it is stored and shown. On Linux and macOS, a backslash is part of a name. */
export function withForwardSlashes(path: string): string {
  if (/^\/(?!\/)/.test(path)) return path;
  return path
    .replaceAll("\\", "/")
    .replace(LONG_PATH, (_, share) => (share ? "//" : ""))
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** The same for every spelling of one folder, and without a final slash. For comparing, never for showing. */
export function folderKey(folder: string): string {
  const native = withForwardSlashes(folder)
    .replace(LINUX_FROM_WINDOWS, "")
    .replace(MACOS_ALIAS, "")
    .replace(MOUNTED_DRIVE, "$1$2:")
    .replace(/(?<=[^/])\/+$/, "")
    .normalize();
  return IGNORES_CASE.test(native) ? native.toLowerCase() : native;
}

/** Whether a path is the folder or lies below it, however each is spelled. */
export function isWithin(folder: string, path: string): boolean {
  return `${folderKey(path)}/`.startsWith(folderKey(folder).replace(/\/?$/, "/"));
}
