const LONGEST_QUOTE = 40;

function escaped(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u{${code}}`;
}

/** Makes control characters visible, so that foreign text cannot steer a terminal. */
export function visible(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);
}

/** Someone's text, fit for a message: short, and in plain ASCII so that look-alike letters show. */
export function quote(text: string): string {
  const plain = text.slice(0, LONGEST_QUOTE + 1).replace(/[^ -~]/gu, escaped);
  return `"${plain.length > LONGEST_QUOTE ? `${plain.slice(0, LONGEST_QUOTE)}...` : plain}"`;
}

/** Undoes what word processors and PDFs do to text: wide letters, odd spaces, invisible marks. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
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
