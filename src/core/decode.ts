import { fail, ok, type Result } from './result.ts';

/** The quotes and dashes of Windows-1252. Its other characters that matter here match Latin-1. */
const WINDOWS_MARKS: Readonly<Record<number, string>> = {
  132: '\u201e',
  133: '\u2026',
  145: '\u2018',
  146: '\u2019',
  147: '\u201c',
  148: '\u201d',
  150: '\u2013',
  151: '\u2014',
};

/** By the byte order mark or, without one, by the zero that stands beside each ASCII letter. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  bytes.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) <= bytes.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** How many bytes the UTF-8 character at this place has, or 0 if there is none. */
function utf8Length(bytes: Uint8Array, at: number): number {
  const length = Math.clz32(~(bytes[at] << 24));
  if (length === 0) return 1;
  if (bytes[at] < 0xc2 || length > 4) return 0;
  for (let next = 1; next < length; next++) if ((bytes[at + next] & 0xc0) !== 0x80) return 0;
  return length;
}

/** Byte by byte where UTF-8 fails, because a title in an old encoding may stand above rows in UTF-8. */
function decodeBytewise(bytes: Uint8Array): string {
  const encoder = new TextEncoder();
  const old = Array.from({ length: 256 }, (_, byte) =>
    encoder.encode(WINDOWS_MARKS[byte] ?? String.fromCharCode(byte)),
  );
  const utf8 = new Uint8Array(3 * bytes.length);
  let size = 0;
  for (let at = 0; at < bytes.length; ) {
    const end = at + utf8Length(bytes, at);
    if (end === at) for (const byte of old[bytes[at++]]) utf8[size++] = byte;
    while (at < end) utf8[size++] = bytes[at++];
  }
  return new TextDecoder().decode(utf8.subarray(0, size));
}

/** The text of a file, in whatever encoding an ordinary editor saved it. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const utf16 = utf16Of(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytewise(bytes);
  return text.includes('\0') ? fail('it is a binary file, not text; save it as plain text') : ok(text);
}
