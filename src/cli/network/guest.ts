/** The guest's end of the line. Once it has got in, it calls again whenever the line is cut. */

import { connect, type TLSSocket } from 'node:tls';
import type { LinkEvent, LinkFault } from '../../app/ui/link.ts';
import type { Address } from '../../core/typing/address.ts';
import { Connection, SECURITY, SILENCE_MS } from './connection.ts';

const FIRST_RETRY_MS = 20;
const RETRY_MS = 500;

export function callingFault({ code = '' }: NodeJS.ErrnoException): LinkFault {
  if (code === 'ECONNREFUSED') return 'refused';
  if (code === 'EACCES' || code === 'EPERM') return 'blocked';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'unknown name';
  if (/ALERT_(ILLEGAL_PARAMETER|DECRYPT_ERROR)/.test(code)) return 'wrong secret';
  return /^E\w*(TIMEDOUT|UNREACH|DOWN|NOTAVAIL)$/.test(code) ? 'no answer' : 'no host';
}

export class GuestConnection extends Connection {
  private readonly address: Address;
  private readonly secret: string;
  private calling: TLSSocket | undefined;
  private retry: NodeJS.Timeout | undefined;
  private hasGotIn = false;

  constructor(address: Address, secret: string, hear: (event: LinkEvent) => void) {
    super(hear);
    this.address = address;
    this.secret = secret;
    this.call();
  }

  protected stop(): void {
    clearTimeout(this.retry);
    this.calling?.destroy();
  }

  protected afterCut(): void {
    if (!this.hasHeard) this.fail('silent');
    else this.retry = setTimeout(() => this.call(), this.calling ? RETRY_MS : FIRST_RETRY_MS);
  }

  private call(): void {
    const key = { psk: Buffer.from(this.secret), identity: 'gridgames' };
    const options = { ...this.address, ...SECURITY, pskCallback: () => key, checkServerIdentity: () => undefined };
    const socket = connect(options);
    let fault: LinkFault = 'no answer';
    const timer = setTimeout(() => socket.destroy(), SILENCE_MS);
    const onFailure = (): void => {
      clearTimeout(timer);
      if (this.isClosed) return;
      if (this.hasGotIn) this.afterCut();
      else this.fail(fault);
    };
    this.calling = socket.on('close', onFailure).on('error', (error) => {
      fault = callingFault(error);
    });
    socket.once('secureConnect', () => {
      // A server that shows a certificate, however good, has not shown that it knows the secret.
      fault = 'no host';
      if (socket.getPeerX509Certificate()) {
        socket.destroy();
        return;
      }
      clearTimeout(timer);
      this.calling = undefined;
      this.hasGotIn = true;
      this.take(socket.off('close', onFailure));
    });
  }
}
