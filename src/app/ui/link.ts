import type { Address } from '../../core/typing/address.ts';

/** The port to a friend in a live game. */

/** Why the line could not be opened, or has had to be closed. */
export const LINK_FAULTS = {
  'port taken': 'that port is taken by another program; choose another with --listen, or port 0 for any free one',
  'port forbidden': 'this user may not listen on that port; choose one above 1023 with --listen',
  'port reserved': 'the system has reserved that port; choose another with --listen, or port 0 for any free one',
  blocked: 'this machine does not let the program use the network; allow it in the firewall, or play by message',
  silent:
    'the host let you in, but then said nothing; ask your friend whether the game is still running, and join again',
  'foreign address': 'this machine does not have that address; leave out --listen, or give one of its own',
  'unknown name': 'no machine has that name; check its spelling, or use its address in numbers',
  refused:
    'the connection was refused; check that your friend is still hosting, and that the address and the port are right',
  'no answer':
    'there was no answer; check that you are on the same network or VPN and that no firewall is in the way, or play by message',
  'wrong secret': 'the secret is wrong; ask your friend for the latest invitation, and copy all of it',
  'no host': 'what answers there is not a game of gridgames; check the address and the port, and any tunnel',
  'too long': 'the other side sent a message of over 4 KB, which no game needs',
  flood: 'the other side sent a flood of messages, which no game needs',
  lost: 'the line to your friend could not be mended',
};

export type LinkFault = keyof typeof LINK_FAULTS;

/** `others` are further addresses of this machine. With `isLocal`, no other machine can reach the invitation's. */
type OtherAddresses = { readonly others: readonly string[]; readonly isLocal: boolean };

export type LinkEvent =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'cut' | 'mended' }
  | { readonly kind: 'fault'; readonly fault: LinkFault }
  | ({ readonly kind: 'listening'; readonly invitation: string } & OtherAddresses);

/** The line to a friend, which mends itself. */
export interface Link {
  /** The text is sent at once, and then again and again until another takes its place. */
  keepSaying(text: string): void;
  close(): Promise<void>;
}

export interface Network {
  /** Without an address, it listens on a free port of every network. A second guest is told `refusal`. */
  host(address: Address | undefined, refusal: string, hear: (event: LinkEvent) => void): Link;
  join(address: Address, secret: string, hear: (event: LinkEvent) => void): Link;
}
