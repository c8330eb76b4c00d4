const LONGEST_QUOTE = 40;

/** Most text is, and is then spared the patterns of Unicode, which take long to build. */
function isPlainAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

function escaped(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u{${code}}`;
}

/** Makes control characters visible, so that foreign text cannot steer a terminal. */
export function visible(text: string): string {
  return isPlainAscii(text) ? text : text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);
}

export function inAscii(text: string): string {
  return text.replace(/[^ -~]/gu, escaped);
}

/** Wide letters, a mix of alphabets, or the capitals of another one can pass for the code of a piece. */
function mayDeceive(word: string): boolean {
  if (!/^\p{L}/u.test(word) || word.normalize('NFKC') !== word.normalize() || /\p{DI}/u.test(word)) return true;
  const isLatin = /^(?:\p{sc=Latin}\p{M}*)+$/u.test(word);
  return !isLatin && /\p{sc=Latin}|^\p{Lu}+$/u.test(word);
}

function withWordsKept(text: string): string {
  if (isPlainAscii(text)) return text;
  return text.replace(/(?:\p{L}\p{M}{0,2})+|[^ -~]/gu, (word) => (mayDeceive(word) ? inAscii(word) : word));
}

/** Someone's text, fit for a message: short, with its words as they were typed, and any other character made visible. */
export function quote(text: string, longest: number = LONGEST_QUOTE): string {
  const shown = withWordsKept(text.slice(0, longest + 1));
  return `"${shown.length > longest ? `${visible(shown.slice(0, longest))}...` : shown}"`;
}

/** Undoes what word processors and PDFs do to text: wide letters, odd spaces, invisible marks. */
export function normalized(text: string): string {
  if (isPlainAscii(text)) return text;
  // Sorting a run of combining marks takes quadratic time, and no word has this many.
  const withoutPiles = text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1');
  return withoutPiles.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

export function squeezed(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function tidy(text: string): string {
  return squeezed(normalized(text));
}

/** Without the spaces and invisible marks at its ends, and otherwise as it is. */
export function trimmed(text: string): string {
  if (isPlainAscii(text)) return text.trim();
  return /[^\s\p{Cf}](?:.*[^\s\p{Cf}])?/su.exec(text)?.[0] ?? '';
}

export function sentence(text: string): string {
  return text[0].toUpperCase() + text.slice(1) + (text.endsWith('?') ? '' : '.');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Such as `1:05`. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Such as `1:05.3`. */
export function toTenths(ms: number): string {
  return `${minutesAndSeconds(ms)}.${Math.floor(ms / 100) % 10}`;
}
