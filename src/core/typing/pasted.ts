/** What a friend has sent, as a chat passes it on: a code or an invitation. The main menu needs this, and so it knows no game. */

import { fail, ok, type Result } from '../result.ts';
import { invitationsIn, parseInvitation, SECRET_LENGTH } from './address.ts';
import { codeIn, codesIn, parseWords } from './code-word.ts';

const FILE_NAME = /(?<!\S)\S+\.txt\b/gi;

export interface Pasted {
  readonly kind: 'code' | 'invitation';
  readonly text: string;
}

/** Undefined if the line has neither. It may also be the rest of the `last` code. */
export function readPasted(line: string, last?: Pasted): Result<Pasted> | undefined {
  const code = codeIn(line, last?.text);
  const invitation = invitationsIn(line).length > 0 ? parseInvitation(line) : undefined;
  const hasWholeCode = code !== undefined && parseWords(code).ok;
  const hasWholeInvitation = invitation?.ok && invitation.value.secret.length === SECRET_LENGTH;
  if (hasWholeCode && hasWholeInvitation) {
    return fail('that line has a code and an invitation; paste only the one that you mean');
  }
  if (invitation && !hasWholeCode) return invitation.ok ? ok({ kind: 'invitation', text: line }) : invitation;
  return code === undefined ? undefined : ok({ kind: 'code', text: code });
}

/**
 * The codes and invitations in a paste, and nothing else. Of a chat, a damaged code is given too, so that it is refused.
 * A single line without a whole one is left as it is, since a file's name can look like a damaged code.
 */
export function sentIn(paste: string): string | undefined {
  const codes = /\S\s*[\r\n]\s*\S/.test(paste) || parseWords(paste).ok ? codesIn(paste.replace(FILE_NAME, ' ')) : [];
  const invitations = invitationsIn(paste).filter((found) => found.split('/')[1].length === SECRET_LENGTH);
  return [...codes, ...invitations].join(' ') || undefined;
}
