/** What a friend has sent, as a chat passes it on: a code or an invitation. The main menu needs this, and so it knows no game. */

import { fail, ok, type Result } from '../result.ts';
import { quote, tidy } from '../text.ts';

/** A code is `Q`, a version, a number and a checksum. */
const START = 'Q1';
/** Without I, L, O and U, which are misread, or make words. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 6;
/** A prime of six digits, so that a wrong digit always shows. */
const CHECK_PRIME = 1_073_741_789n;
const LONGEST_CODE = 40;
/** No move and no word starts like this. */
const LIKE_A_CODE = /^Q\d\w{4}/;
/** No chat line has more words that start like a code, and each costs a search for its end. */
const MOST_STARTS = 20;

export const DAMAGED = fail('that code is damaged or cut short; ask your friend to send it again');

export function inDigits(number: bigint): string {
  return [...number.toString(32)].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join('');
}

export function formatWord(number: bigint): string {
  return START + inDigits(number) + inDigits((number * 31n + 1n) % CHECK_PRIME).padStart(CHECK_LENGTH, '0');
}

/** Undefined unless the checksum holds. */
function numberOf(code: string): bigint | undefined {
  const digits = [...code.slice(START.length, -CHECK_LENGTH)];
  const number = digits.reduce((sum, digit) => 32n * sum + BigInt(Math.max(0, DIGITS.indexOf(digit))), 0n);
  return formatWord(number) === code ? number : undefined;
}

/** Each word that starts like a code, alone and joined to the next ones, since a chat may have broken it. */
function candidatesIn(text: string): string[] {
  const capitals = tidy(text).toUpperCase();
  const words = capitals.match(/[A-Z\d]+/g) ?? [];
  // With I or L for its 1, only a long word with a digit is no ordinary word.
  const isStart = (word: string): boolean => /^Q\d|^Q[IL](?=.*\d).{8}/.test(word);
  const starts = words.flatMap((word, index) => (isStart(word) ? index : [])).slice(0, MOST_STARTS);
  return starts.flatMap((start) => {
    const joined = [words[start]];
    for (const word of words.slice(start + 1, start + LONGEST_CODE)) joined.push(joined.at(-1) + word);
    const codes = joined.map((code) => code.slice(0, LONGEST_CODE + 1));
    return codes.map((code) => code.replaceAll('O', '0').replace(/[IL]/g, '1'));
  });
}

/** Finds the code within whatever a chat has put around it. */
export function parseWord(text: string): Result<bigint> {
  const candidates = candidatesIn(text);
  if (candidates.length === 0) return fail(`${quote(text)} is not the code of a game; a code starts with ${START}`);
  const numbers = [...new Set(candidates.flatMap((code) => numberOf(code) ?? []))];
  if (numbers.length > 1) return fail('that line has two different codes; paste only the one that you mean');
  if (numbers.length === 1) return ok(numbers[0]);
  if (candidates.some((code) => code.startsWith(START))) return DAMAGED;
  return fail('that code is damaged, or comes from a newer gridgames, which you would need too');
}

/**
 * The line, if it has a code in it, whole or damaged.
 * A chat may have broken a code in two, so the line can also be the rest of the `last` one.
 */
export function codeIn(line: string, last: string = ''): string | undefined {
  const joined = `${last} ${line}`;
  const hasOwnCode = candidatesIn(line).some((code) => LIKE_A_CODE.test(code));
  if (hasOwnCode && parseWord(line).ok) return line;
  if (last && !parseWord(last).ok && parseWord(joined).ok) return joined;
  return hasOwnCode ? line : undefined;
}

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Invitation {
  readonly address: Address;
  readonly secret: string;
}

/** In hex digits. */
export const SECRET_LENGTH = 24;

const LAST_PORT = 65_535;
const IPV6 = String.raw`\[[\da-f:.]{2,45}(?:%[\w.-]{1,40})?\]`;
const ADDRESS = new RegExp(String.raw`^(${IPV6}|[\w.-]{1,253}):(\d{1,5})$`, 'i');
/** A line break in a chat arrives as a space. */
const IPV4 = String.raw`\d{1,3}(?: ?\. ?\d{1,3}){3}`;
const NAME = String.raw`[a-z\d][\w-]{0,62}(?:\.[\w-]{1,63}){0,9}`;
const INVITATION = new RegExp(
  String.raw`((?:${IPV6}|(?<![a-z\d])(?:${IPV4}|${NAME})) ?: ?\d{1,5}) ?/ ?([a-z\d]{1,64})`,
  'gi',
);

export function parseAddress(text: string): Result<Address> {
  const [, host, port] = ADDRESS.exec(text) ?? [];
  if (Number(port) <= LAST_PORT) return ok({ host: host.replace(/[[\]]/g, ''), port: Number(port) });
  return fail(`${quote(text)} is not an address with a port from 0 to ${LAST_PORT}, such as 192.168.1.20:4000`);
}

export function formatHost(host: string): string {
  return host.includes(':') ? `[${host}]` : host;
}

export function formatAddress({ host, port }: Address): string {
  return `${formatHost(host)}:${port}`;
}

/** A secret that is too short goes on in the next word, if that can be the rest of it. */
function wholeSecret(start: string, after: string): string {
  const rest = /^ ([\da-f]+)(?![a-z\d])/i.exec(after)?.[1] ?? '';
  return (start.length + rest.length <= SECRET_LENGTH ? start + rest : start).toLowerCase();
}

/** The different invitations in a line, each as `ADDRESS:PORT/SECRET`. */
function invitationsIn(line: string): string[] {
  const text = tidy(line);
  const all = [...text.matchAll(INVITATION)].map(({ 0: match, 1: address, 2: secret, index }) => ({
    address: address.replaceAll(' ', ''),
    secret: wholeSecret(secret, text.slice(index + match.length)),
  }));
  // A time or a link beside an invitation can have its form, but not its secret.
  const whole = all.filter(({ secret }) => secret.length === SECRET_LENGTH);
  return [...new Set((whole.length > 0 ? whole : all).map(({ address, secret }) => `${address}/${secret}`))];
}

/** Finds the invitation within whatever a chat has put around it. */
export function parseInvitation(line: string): Result<Invitation> {
  const found = invitationsIn(line);
  const form = 'it has the form ADDRESS:PORT/SECRET, so ask your friend for the whole line';
  if (found.length === 0) return fail(`that is not an invitation; ${form}`);
  if (found.length > 1) return fail('that line has two different invitations; paste only the one that you mean');
  const [place, secret] = found[0].split('/');
  const address = parseAddress(place);
  return address.ok ? ok({ address: address.value, secret }) : address;
}

export interface Pasted {
  readonly kind: 'code' | 'invitation';
  readonly text: string;
}

/** Undefined if the line has neither. It may also be the rest of the `last` code. */
export function readPasted(line: string, last?: Pasted): Result<Pasted> | undefined {
  const code = codeIn(line, last?.text);
  const invitation = invitationsIn(line).length > 0 ? parseInvitation(line) : undefined;
  const hasWholeCode = code !== undefined && parseWord(code).ok;
  const hasWholeInvitation = invitation?.ok && invitation.value.secret.length === SECRET_LENGTH;
  if (hasWholeCode && hasWholeInvitation) {
    return fail('that line has a code and an invitation; paste only the one that you mean');
  }
  if (invitation && !hasWholeCode) return invitation.ok ? ok({ kind: 'invitation', text: line }) : invitation;
  return code === undefined ? undefined : ok({ kind: 'code', text: code });
}

/** The codes and invitations in a paste of many lines, and nothing else. A damaged code is given too, so that it is refused. */
export function sentIn(paste: string): string | undefined {
  const candidates = candidatesIn(paste);
  const codes = candidates.filter((code) => numberOf(code) !== undefined);
  const invitations = invitationsIn(paste).filter((found) => found.split('/')[1].length === SECRET_LENGTH);
  const whole = [...new Set([...codes, ...invitations])];
  return whole.length > 0 ? whole.join(' ') : candidates.find((code) => LIKE_A_CODE.test(code));
}
