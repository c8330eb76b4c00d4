/** What a friend has sent, in a line that was typed in place of an answer. */

import { fail, ok, type Result } from '../result.ts';
import { codeIn, parseWord } from './code-word.ts';
import { invitationsIn, parseInvitation, SECRET_LENGTH } from './invitation.ts';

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
  if (hasWholeCode && hasWholeInvitation)
    return fail('that line has a code and an invitation; paste only the one that you mean');
  if (invitation && !hasWholeCode) return invitation.ok ? ok({ kind: 'invitation', text: line }) : invitation;
  return code === undefined ? undefined : ok({ kind: 'code', text: code });
}
