import type { GameName } from '../../core/names.ts';
import type { Exit } from '../answers.ts';
import type { Board } from '../board.ts';
import type { Ports } from '../ports.ts';
import { menu } from '../questions.ts';
import { ask, openPage } from '../talk.ts';

const WHICH_GAME = menu<GameName>('Which game?', [
  { label: 'Shift puzzle', names: ['shift'], value: 'shift' },
  { label: 'Piece game', names: ['quarto', 'piece'], value: 'quarto' },
]);

export async function chooseTraining(ports: Ports<Board>, seed: string | undefined): Promise<Exit> {
  openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
  const game = await ask(ports, WHICH_GAME);
  if (game.kind !== 'answer') return game;
  if (game.value === 'shift') return (await import('../shift/train.ts')).trainShift(ports, seed);
  return (await import('../quarto/train.ts')).trainQuarto(ports, { seed });
}
