/** Finds a game's code in what a chat has made of it. The main menu needs this, and so it knows no game. */
import { tidy } from '../text.ts';

const BEFORE_CODE = /^.*\b(?:send ?:|message )/i;
const AROUND_CODE = /[\s\p{P}`<>]/gu;

export function bareCode(text: string): string {
  return tidy(text).replace(BEFORE_CODE, '').replace(AROUND_CODE, '').toUpperCase();
}

/** Whether a line is meant as a code, whole or damaged. No move and no word starts like one. */
export function isLikeCode(line: string): boolean {
  return /^Q\d\w{4}/.test(bareCode(line));
}
