/** The host's end of the line. It listens only while it is open, and lets in one guest who knows the secret. */

import { randomBytes } from 'node:crypto';
import type { AddressInfo, Socket } from 'node:net';
import { createServer, type Server, type TLSSocket } from 'node:tls';
import type { LinkEvent, LinkFault } from '../../app/ui/link.ts';
import { type Address, formatAddress, formatHost, SECRET_LENGTH } from '../../core/typing/address.ts';
import { ownAddresses } from './addresses.ts';
import { Connection, SECURITY, SILENCE_MS } from './connection.ts';

/** Beyond this many callers the oldest is dropped, so that silent ones cannot keep the friend out. */
const MOST_CALLERS = 150;

const FIRST_FREE_PORT = 1024;

export function listeningFault(code: string | undefined, port: number): LinkFault {
  if (code === 'EADDRINUSE') return 'port taken';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'unknown name';
  if (code !== 'EACCES' && code !== 'EPERM') return 'foreign address';
  if (port === 0) return 'blocked';
  return port < FIRST_FREE_PORT ? 'port forbidden' : 'port reserved';
}

export class HostConnection extends Connection {
  private readonly server: Server;
  /** Connections that have not shown the secret yet, by their other end, the oldest first. */
  private readonly callers = new Map<string, Socket>();
  /** One who knows the secret, while the guest may be gone without a word. */
  private second: TLSSocket | undefined;

  constructor(wanted: Address | undefined, refusal: string, hear: (event: LinkEvent) => void) {
    super(hear);
    // Without a host, Node listens on IPv6 and IPv4 where it can, and else on IPv4.
    const address = wanted ?? { port: 0 };
    const secret = randomBytes(SECRET_LENGTH / 2).toString('hex');
    this.server = createServer({ ...SECURITY, handshakeTimeout: SILENCE_MS, pskCallback: () => Buffer.from(secret) })
      .on('connection', (socket: Socket) => this.noteCaller(socket))
      .on('tlsClientError', (_, socket) => socket.destroy())
      .on('secureConnection', (socket) => this.admit(socket, refusal))
      .on('error', ({ code }: NodeJS.ErrnoException) => {
        if (!this.server.listening) this.fail(listeningFault(code, address.port));
      })
      .listen(address, () => {
        const { address: bound, port } = this.server.address() as AddressInfo;
        const { hosts, isLocal } = ownAddresses(bound, wanted?.host);
        const invitation = `${formatAddress({ host: hosts[0], port })}/${secret}`;
        hear({ kind: 'listening', invitation, others: hosts.slice(1).map(formatHost), isLocal });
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
    this.callers.set(name, socket);
    socket.on('close', () => this.callers.delete(name));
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
