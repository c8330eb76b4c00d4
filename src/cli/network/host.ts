/** The host's end of the line. It listens only while it is open, and lets in one guest who knows the secret. */

import { randomBytes } from 'node:crypto';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createServer, type Server, type TLSSocket } from 'node:tls';
import type { LinkEvent, LinkFault } from '../../app/ports.ts';
import { type Address, formatAddress } from '../../core/typing/invitation.ts';
import { SECURITY, SILENCE_MS, Wire } from './wire.ts';

const SECRET_BYTES = 12;
/** Beyond this many callers the oldest is dropped, so that silent ones cannot keep the friend out. */
const MOST_CALLERS = 150;
const EVERYWHERE = ['0.0.0.0', '::'];
const FAULTS: Readonly<Record<string, LinkFault>> = {
  EADDRINUSE: 'port taken',
  EACCES: 'port forbidden',
  ENOTFOUND: 'unknown name',
  EAI_AGAIN: 'unknown name',
};
/** The networks of containers and virtual machines, which no friend is on. */
const INNER_NETWORK = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge\d)/;

/** The addresses at which a friend may reach this machine, the likeliest first. */
export function reachableAt(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const outer = Object.entries(interfaces).flatMap(([name, all = []]) => (INNER_NETWORK.test(name) ? [] : all));
  const addresses = outer
    .filter(({ internal, family, address }) => !internal && family === 'IPv4' && !address.startsWith('169.254.'))
    .map(({ address }) => address);
  const isAtHome = (address: string): number => Number(address.startsWith('192.168.'));
  return addresses.length > 0 ? addresses.sort((one, other) => isAtHome(other) - isAtHome(one)) : ['127.0.0.1'];
}

export class HostWire extends Wire {
  private readonly server: Server;
  /** Connections that have not shown the secret yet, by their other end, the oldest first. */
  private readonly callers = new Map<string, Socket>();
  /** One who knows the secret, while the guest may be gone without a word. */
  private second: TLSSocket | undefined;

  constructor(wanted: Address | undefined, refusal: string, hear: (event: LinkEvent) => void) {
    super(hear);
    const address = wanted ?? { host: EVERYWHERE[0], port: 0 };
    const secret = randomBytes(SECRET_BYTES).toString('hex');
    this.server = createServer({ ...SECURITY, handshakeTimeout: SILENCE_MS, pskCallback: () => Buffer.from(secret) })
      .on('connection', (socket: Socket) => this.noteCaller(socket))
      .on('tlsClientError', (_, socket) => socket.destroy())
      .on('secureConnection', (socket) => this.admit(socket, refusal))
      .on(
        'error',
        ({ code = '' }: NodeJS.ErrnoException) => this.server.listening || this.fail(FAULTS[code] ?? 'foreign address'),
      )
      .listen(address, () => {
        const { address: bound, port } = this.server.address() as AddressInfo;
        const [host, ...others] = EVERYWHERE.includes(bound) ? reachableAt(networkInterfaces()) : [address.host];
        hear({ kind: 'listening', invitation: `${formatAddress({ host, port })}/${secret}`, others });
      });
  }

  protected stop(): void {
    this.server.close();
    for (const socket of [...this.callers.values(), this.second]) socket?.destroy();
  }

  protected afterCut(): void {
    if (this.second && !this.second.destroyed) this.take(this.second);
    this.second = undefined;
  }

  private noteCaller(socket: Socket): void {
    const name = nameOf(socket);
    this.callers.set(
      name,
      socket.on('close', () => this.callers.delete(name)),
    );
    if (this.callers.size <= MOST_CALLERS) return;
    const [[oldestName, oldest]] = this.callers;
    this.callers.delete(oldestName);
    oldest.destroy();
  }

  private admit(socket: TLSSocket, refusal: string): void {
    this.callers.delete(nameOf(socket));
    socket.on('error', () => {});
    if (!this.socket) {
      this.take(socket);
      return;
    }
    this.second?.destroy();
    this.second = socket;
    // The guest's next word shows that they are still there.
    this.socket.once('data', () => {
      if (this.second !== socket) return;
      socket.end(`${refusal}\n`).resume();
      this.second = undefined;
      setTimeout(() => socket.destroy(), SILENCE_MS).unref();
      socket.unref();
    });
  }
}

function nameOf({ remoteAddress, remotePort }: Socket): string {
  return `${remoteAddress} ${remotePort}`;
}
