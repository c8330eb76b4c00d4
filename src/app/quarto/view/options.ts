import { LEVELS, type Level, type RulesName } from '../../../core/names.ts';
import type { Choice, Item } from '../../../core/typing/menu.ts';

/** What the menus before a piece game share: the levels, and the option of the rules. */

export const OPPONENT_PROMPT = 'Who do you play against?';

const LEVEL_WORDS: Readonly<Record<Level, Pick<Item, 'label' | 'note'>>> = {
  easy: { label: 'Easy', note: 'It often gives you a piece that wins.' },
  medium: { label: 'Medium', note: 'It avoids giving you a piece that wins.' },
  hard: { label: 'Hard', note: 'It is perfect once the board is half full.' },
  perfect: { label: 'Perfect', note: 'It never loses, so a draw is a triumph.' },
};

export function levelItems<T>(valueFor: (level: Level) => T): Choice<T>[] {
  return LEVELS.map((level) => ({ ...LEVEL_WORDS[level], names: [level], value: valueFor(level) }));
}

export function rulesOption(rules: RulesName | undefined): Item {
  const label = rules === 'squares' ? 'Rules: 2x2 squares win too.' : 'Rules: standard.';
  return { label, names: ['rules'], note: 'Type rules to change them.' };
}

export function otherRulesName(rules: RulesName | undefined): RulesName {
  return rules === 'squares' ? 'standard' : 'squares';
}
