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

/** Line by line, because a title in an old encoding may stand above rows in UTF-8. */
function decodeBytewise(bytes: Uint8Array): string {
  const utf8 = new TextDecoder();
  let text = '';
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const decoded = utf8.decode(line);
    text += decoded.includes('\ufffd')
      ? Array.from(line, (byte) => WINDOWS_MARKS[byte] ?? String.fromCharCode(byte)).join('')
      : decoded;
    start = end;
  }
  return text;
}

/** The text of a file, in whatever encoding an ordinary editor saved it. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const utf16 = utf16Of(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytewise(bytes);
  return text.includes('\0') ? fail('it is a binary file, not text; save it as plain text') : ok(text);
}
