import {
  isLevel,
  isRulesName,
  LEVELS,
  type Level,
  RULES_NAMES,
  type RulesName,
  SIDES,
  type Side,
} from '../../../core/names.ts';
import { WINS_FOR_PROMOTION } from '../../../core/progress/defaults.ts';
import { isSide } from '../../../core/quarto/rules/game.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { advising } from '../../../core/typing/suggest.ts';
import { type Answer, answer } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import { menu } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import type { Menu } from '../../ui/questions.ts';
import { openPage } from '../../ui/talk.ts';
import { levelItems, OPPONENT_PROMPT, otherRulesName, rulesOption } from '../view/options.ts';

/** The one question before a new game: the opponent, with the rules and who picks first as its options. */

export interface Setup {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly first?: Side;
  readonly twoPlayer?: boolean;
}

/** A change to the setup, which either starts the game or leads back to the question. */
interface SetupChange {
  readonly setup: Setup;
  readonly starts: boolean;
}

const SETUP_WORDS = [...LEVELS, 'two', ...RULES_NAMES, ...SIDES];

/** Takes words in any order, such as `hard squares`. */
function readSetup(line: string, before: Setup): Result<SetupChange> {
  if (line === '') return fail('type a number or a level');
  let setup = before;
  for (const word of line.split(' ')) {
    if (isLevel(word)) setup = { ...setup, level: word };
    else if (isRulesName(word)) setup = { ...setup, rules: word };
    else if (isSide(word)) setup = { ...setup, first: word };
    else if (word === 'two') setup = { ...setup, twoPlayer: true };
    else return advising(`${quote(word)} is not a choice`, word, SETUP_WORDS, 'type a number or a level');
  }
  return ok({ setup, starts: true });
}

function setupMenu(setup: Setup): Menu<SetupChange> {
  const computerPicks = setup.first === 'computer';
  const label = computerPicks ? 'The computer picks first.' : 'You pick first.';
  const first = { label, names: ['first'], note: 'Type first to change that.' };
  const readTyped = (typed: string): Result<SetupChange> => {
    const line = typed.toLowerCase();
    if (line === 'rules') return ok({ setup: { ...setup, rules: otherRulesName(setup.rules) }, starts: false });
    if (line === 'first') return ok({ setup: { ...setup, first: computerPicks ? 'you' : 'computer' }, starts: false });
    return readSetup(line, setup);
  };
  const levels = levelItems((level) => ({ setup: { ...setup, level }, starts: true }));
  return menu(OPPONENT_PROMPT, levels, { readTyped, startAt: setup.level, options: [rulesOption(setup.rules), first] });
}

/** After a run of wins, the next level is marked. A pipe is not asked, and has what its flags say. */
export async function chooseSetup(ports: Ports, typed: Setup): Promise<Answer<Setup>> {
  if (!ports.front.hasPerson) return answer(typed);
  const { level, rules, promotion } = await ports.preferences.quartoDefaults();
  const praise = `You have won ${WINS_FOR_PROMOTION} games in a row against ${level}. Is it time for ${promotion}?`;
  let change: SetupChange = { setup: { level: promotion ?? level, rules, ...typed }, starts: false };
  while (!change.starts) {
    openPage(ports, 'New piece game', promotion && !typed.level ? praise : 'Choose an opponent to start the game.');
    const chosen = await ask(ports, setupMenu(change.setup));
    if (chosen.kind !== 'answer') return chosen;
    change = chosen.value;
  }
  return answer(change.setup);
}
