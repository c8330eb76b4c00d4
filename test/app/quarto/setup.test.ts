import { expect, test } from 'vitest';
import { current, extended, roundAt } from '../../../src/core/play/round.ts';
import { emptyLayout } from '../../../src/core/quarto/rules/board.ts';
import { shortOutcome } from '../../../src/core/quarto/rules/outcome.ts';
import { STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { newSetup, readEdit } from '../../../src/core/quarto/rules/setup.ts';
import { unwrap } from '../../../src/core/result.ts';
import * as library from '../../../src/index.ts';
import { AS_TEXT, openLive } from '../../support/live.ts';

test('undo reaches back a thousand edits, and no further', async () => {
  const edits = Array.from({ length: 1010 }, (_, index) => `BTSH 0 ${index % 4}`);
  const full = edits.reduce(
    (setup, line) => extended(setup, [unwrap(readEdit(current(setup), line))]).round,
    newSetup(emptyLayout(STANDARD)),
  );
  expect([full.steps.length, full.states.length, current(full).board[0][1]]).toEqual([1000, 1001, 'BTSH']);
  expect(current(roundAt(full, 999)).board[0][0]).toBe('BTSH');
});

test('each cell shows the outcome of its best move', async () => {
  const text = 'BSSH WTSH E WSSS/BSSS BSRS E E/WSSH BTSH WTSS BTRS/E WSRS E E WTRS';
  const cells = library.analyze(unwrap(library.parsePosition(text)));
  const window = openLive(['quarto', 'setup', text], AS_TEXT);
  const outcomesOn = (screen) => screen.match(/(?<=\| *)(draw|win \d|loss \d)/g) ?? [];
  const screen = await window.press('', new RegExp(`(\\| *(draw|win \\d|loss \\d).*){${cells.length}}`, 's'));
  expect(outcomesOn(screen)).toEqual(cells.map(shortOutcome));
  expect(new Set(outcomesOn(screen)).size).toBeGreaterThan(1);
});
