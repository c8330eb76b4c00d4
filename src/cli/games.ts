import type { GameModule } from './game-module.ts';
import { quartoModule } from './quarto/module.ts';
import { shiftModule } from './shift/module.ts';

export const GAMES: readonly GameModule[] = [shiftModule, quartoModule];
