import { parseSave } from '../../../core/quarto/file/parse.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { fileNameIn } from '../../../core/typing/round-line.ts';
import { unfinishedItems } from '../../recording/unfinished-list.ts';
import { type Answer, answer, type Exit } from '../../ui/answers.ts';
import { ask, askAndDo } from '../../ui/ask.ts';
import { type MenuAction, menu, option } from '../../ui/menus.ts';
import type { Ports, SaveSlot } from '../../ui/ports.ts';
import { textQuestion } from '../../ui/questions.ts';
import { openPage } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { levelIn, winningShapes } from '../view/words.ts';
import { setUp } from './from-study.ts';
import { type Opened, openFile, openNew, openUnfinished, QUARTO_LISTING, type QuartoFlags } from './open.ts';
import { chooseSetup } from './setup-menu.ts';

/** The piece game's first menu. */

function readFileName(line: string, asTyped: string): Result<string> {
  return line === '' ? fail('type the name of a file') : ok(fileNameIn(asTyped));
}

/** Who would play the game in the file. What is wrong with a file is said once it is chosen. */
function describeFile(file: SaveSlot, flags: QuartoFlags): string {
  if (!file.exists()) return 'There is no such file here yet.';
  const text = file.read();
  const loaded = text.ok ? parseSave(text.value, '', flags.rules && RULES[flags.rules]) : text;
  if (!loaded.ok) return 'It cannot be read as it is.';
  const { settings, ending } = loaded.value.round;
  if (ending) return 'That game has ended.';
  if (flags.bot) return 'You play against your bot.';
  return levelIn(settings) ? `You play against ${flags.level ?? settings.level}.` : 'It is a game for two players.';
}

async function chooseNew(ports: Ports, flags: QuartoFlags): Promise<Answer<Opened>> {
  const setup = flags.bot || flags.twoPlayer ? answer(flags) : await chooseSetup(ports, flags);
  return setup.kind === 'answer' ? answer(await openNew(ports, { ...flags, ...setup.value })) : setup;
}

async function chooseFile(ports: Ports, flags: QuartoFlags): Promise<Answer<Opened>> {
  const path = await ask(ports, textQuestion('Which file?', readFileName));
  return path.kind === 'answer' ? openFile(ports, flags, path.value) : path;
}

async function chooseStudy(ports: QuartoPorts, flags: QuartoFlags, file: SaveSlot): Promise<Exit> {
  const usual = file.exists() ? [option(file.name, file.name.toLowerCase(), file.path)] : [];
  const items = [option('An empty board', 'empty', undefined), ...usual];
  const question = menu<string | undefined>('Choose, or type a file or a position:', items, {
    readTyped: readFileName,
  });
  const typed = await ask(ports, question);
  return typed.kind === 'answer' ? setUp(ports, typed.value, flags.rules) : typed;
}

export function chooseGame(ports: QuartoPorts, flags: QuartoFlags): Promise<Answer<Opened>> {
  const goal = `Complete ${winningShapes(flags.rules)} of four pieces that are alike in some way, such as all tall. Your opponent picks each piece that you place.`;
  return askAndDo(ports, async () => {
    const file = ports.saveSlot(flags.file);

    openPage(ports, 'Piece game', goal);
    return menu<MenuAction<Opened>>('New game, or continue?', [
      option('New game', 'new', () => chooseNew(ports, flags)),
      {
        label: `Continue from ${file.name}`,
        names: ['continue', 'resume'],
        note: describeFile(file, flags),
        value: () => openFile(ports, flags),
      },
      { label: 'Open another file', names: ['open', 'file'], value: () => chooseFile(ports, flags) },
      {
        label: 'Study a position',
        names: ['study', 'setup', 'analyze'],
        note: 'Set one up, and see where each move leads.',
        value: () => chooseStudy(ports, flags, file),
      },
      ...(await unfinishedItems(ports, QUARTO_LISTING, (found) => openUnfinished(ports, flags, found))),
    ]);
  });
}
