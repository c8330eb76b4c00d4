import stringWidth from 'fast-string-width';

/** Nearly all text is made of these, and the menu shows sooner without the package's tables. */
export const NARROW = /^[ -~·×■□❯←→↑↓▁-█─]*$/;

export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

export function blank(width: number): string {
  return ' '.repeat(Math.max(0, width));
}

export function centered(text: string, width: number, filler: string = ' '): string {
  return text.padStart(Math.floor((width + text.length) / 2), filler).padEnd(width, filler);
}

/** As much of an unpainted text as fits. */
export function clipped(text: string, width: number): string {
  if (width <= 0) return '';
  const characters = [...text.slice(0, 2 * width)].slice(0, width);
  while (widthOf(characters.join('')) > width) characters.pop();
  return characters.join('');
}

/** Breaks at spaces, but not inside a cell such as `1 2`. A line that is indented, or has a column before a wide gap, keeps that margin. */
export function wrap(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const hanging = /^ *(?:\S.*? {2,})?/.exec(line)?.[0] ?? '';
  const head = hanging.length <= width / 2 ? hanging : '';
  const [first, ...words] = line.slice(head.length).split(/ (?!(?<=\b\d )\d\b)/);
  const lines = [head + first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(blank(head.length) + word);
  }
  return lines;
}

/** As `wrap`, and a word that is longer than a line is broken too. */
export function wrapTightly(line: string, width: number): string[] {
  const rows: string[] = [];
  for (let rest of wrap(line, width)) {
    do {
      // A character that is wider than the line must still be passed.
      const row = clipped(rest, width) || [...rest.slice(0, 2)].slice(0, 1).join('');
      rows.push(row);
      rest = rest.slice(row.length);
    } while (rest !== '');
  }
  return rows;
}
