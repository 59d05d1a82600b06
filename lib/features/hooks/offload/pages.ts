/** Well under the 30,000 characters at which the client would cut a page itself. */
export const PAGE_BYTES = 10_000;

const NEWLINE = 0x0a;

/** The nearest place at or before `at` that is not inside a UTF-8 character. */
function characterStart(bytes: Buffer, at: number): number {
  let start = at;
  while (((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}

/** At most `size` bytes from the start. It ends with a line, unless that would halve it. */
export function headOf(bytes: Buffer, size: number): Buffer {
  if (bytes.length <= size) return bytes;
  const lineEnd = bytes.subarray(0, size).lastIndexOf(NEWLINE) + 1;
  return bytes.subarray(0, lineEnd > size / 2 ? lineEnd : characterStart(bytes, size));
}

/** About `size` bytes from the end. It starts with a line, unless that would halve it. */
export function tailOf(bytes: Buffer, size: number): Buffer {
  const tail = bytes.subarray(characterStart(bytes, Math.max(0, bytes.length - size)));
  const lineStart = tail.indexOf(NEWLINE) + 1;
  return lineStart < size / 2 ? tail.subarray(lineStart) : tail;
}

export function pagesOf(bytes: Buffer): Buffer[] {
  const pages: Buffer[] = [];
  for (let rest = bytes; rest.length > 0; ) {
    const page = headOf(rest, PAGE_BYTES);
    pages.push(page);
    rest = rest.subarray(page.length);
  }
  return pages;
}

export function endingLine(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
