/** Addresses, and the invitations that hold them. */

import { fail, ok, type Result } from '../result.ts';
import { quote, tidy } from '../text.ts';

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
export function invitationsIn(line: string): string[] {
  const text = tidy(line);
  if (!text.includes('/')) return [];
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
