/** The books that ship. Each is decoded by the first search that needs it. */
import type { RulesName } from '../../names.ts';
import type { Rules } from '../rules/pieces.ts';
import { type Book, parseBook } from './book.ts';
import { BOOK_TEXT as SQUARES_TEXT } from './books/squares.ts';
import { BOOK_TEXT as STANDARD_TEXT } from './books/standard.ts';

const TEXTS: Readonly<Record<RulesName, string>> = { standard: STANDARD_TEXT, squares: SQUARES_TEXT };
const decoded: Partial<Record<RulesName, Book>> = {};

export function shippedBook({ name }: Rules): Book {
  decoded[name] ??= parseBook(TEXTS[name]);
  return decoded[name];
}
