/** The address of a game, and the invitation that adds its secret. */

import { fail, ok, type Result } from '../result.ts';
import { quote, tidy } from '../text.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

const ADDRESS = /^(?:\[([\da-f:.]+)\]|([\w.-]{1,253})):(\d{1,5})$/i;
const LAST_PORT = 65_535;

export function parseAddress(text: string): Result<Address> {
  const [, inBrackets, name, port] = ADDRESS.exec(text) ?? [];
  if (Number(port) <= LAST_PORT) return ok({ host: inBrackets ?? name, port: Number(port) });
  return fail(`${quote(text)} is not an address with a port from 0 to ${LAST_PORT}, such as 192.168.1.20:4000`);
}

export function formatAddress({ host, port }: Address): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Takes the host's whole line too, as a chat may have passed it on. */
export function parseInvitation(text: string): Result<{ address: Address; secret: string }> {
  const bare = tidy(text)
    .replace(/^.*\b(?:invitation ?:|join )/i, '')
    .replace(/[\s"'`<>]|\.$/g, '');
  const [, place, secret] = /^([^/]+)\/(\w{1,64})$/.exec(bare) ?? [];
  if (!secret)
    return fail(
      'that is not an invitation; it has the form ADDRESS:PORT/SECRET, so ask your friend for the whole line',
    );
  const address = parseAddress(place);
  return address.ok ? ok({ address: address.value, secret: secret.toLowerCase() }) : address;
}
