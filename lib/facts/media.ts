/** An image or a PDF, which has no lines to read a few of. */
export function isMedia(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|pdf)$/i.test(path);
}
