/** The books that ship. That of the squares rule is four times as large, and is loaded only for those who ask. */

import { type Rules, SQUARES, STANDARD } from '../rules.ts';
import { type Book, parseBook } from './book.ts';
import { BOOK_TEXT } from './books/standard.ts';

const shelf = new Map<Rules, string | Book>([[STANDARD, BOOK_TEXT]]);

/** For callers that cannot wait for `loadBook`, and import the text themselves. */
export function shelveBook(rules: Rules, text: string): void {
  if (!shelf.has(rules)) shelf.set(rules, text);
}

/** Must come before the first question about a position with these rules. */
export async function loadBook(rules: Rules): Promise<void> {
  if (rules === SQUARES) shelveBook(rules, (await import('./books/squares.ts')).BOOK_TEXT);
}

/** Decoded on first use. */
export function shippedBook(rules: Rules): Book {
  const shelved = shelf.get(rules);
  // Searching the opening instead would take hours.
  if (!shelved) throw new Error(`the book of the ${rules.name} rules is not loaded`);
  const book = typeof shelved === 'string' ? parseBook(shelved) : shelved;
  shelf.set(rules, book);
  return book;
}
