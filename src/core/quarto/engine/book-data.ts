export const BOOK_TEXT: string = '';
