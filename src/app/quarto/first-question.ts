/** The piece game's first question: a new game, a file, or one that was interrupted. */
import { current } from '../../core/play/round.ts';
import { PUZZLE_CODEC } from '../../core/quarto/coach/puzzle-codec.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import type { Quarto } from '../../core/quarto/game.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import type { Choice } from '../../core/typing/question.ts';
import type { Interrupted, Ports, SaveSlot } from '../ports.ts';
import { type Menu, menu } from '../questions.ts';

export interface Recovery {
  readonly kind: 'recover game' | 'recover puzzle';
  readonly copy: Interrupted<Quarto>;
}

export type QuartoStart = Recovery | { readonly kind: 'new' | 'setup' | 'options' | 'continue' | 'other file' };

const PROMPT = 'New game, or continue?';

/** Games come before puzzles, so that `recover` names the game that it named before puzzles had copies. */
export function recoveries({ copies }: Ports): Recovery[] {
  const games = copies.interrupted(QUARTO_CODEC).map((copy): Recovery => ({ kind: 'recover game', copy }));
  const puzzles = copies.interrupted(PUZZLE_CODEC).map((copy): Recovery => ({ kind: 'recover puzzle', copy }));
  return [...games, ...puzzles];
}

function describeRecovery({ clock }: Ports, { kind, copy }: Recovery): string {
  const { players, level } = copy.round.settings;
  const opponent = players === 2 ? 'two players' : level;
  const what = kind === 'recover puzzle' ? 'a puzzle' : opponent;
  return `${what}, move ${moveNumber(current(copy.round))}, ${clock.local(copy.writtenMs)}`;
}

export function firstQuestion(ports: Ports, slot: SaveSlot): Menu<QuartoStart> {
  const recover = recoveries(ports).map((value, index) => ({
    label: 'Go on with an unfinished one',
    names: [index === 0 ? 'recover' : `recover ${index + 1}`],
    note: describeRecovery(ports, value),
    value,
  }));
  const resume: Choice<QuartoStart> = {
    label: `Continue from ${slot.name}`,
    names: ['continue', 'resume'],
    value: { kind: 'continue' },
  };
  const fixed = menu<QuartoStart>(PROMPT, [
    { label: 'New game', names: ['new'], value: { kind: 'new' } },
    resume,
    { label: 'New with options', names: ['options'], value: { kind: 'options' } },
    ...recover.map((choice, index) => ({
      ...choice,
      label: index === 0 ? 'Recover an interrupted game' : `Recover: ${choice.note}`,
    })),
  ]);
  const shown = menu<QuartoStart>(PROMPT, [
    { label: 'New game', names: ['new', 'options'], value: { kind: 'setup' } },
    ...(slot.exists() ? [resume] : []),
    ...recover,
    { label: 'Open another file', names: ['file'], value: { kind: 'other file' } },
  ]);
  return { ...shown, fixed };
}
