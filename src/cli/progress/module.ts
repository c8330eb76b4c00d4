/** The commands that span both games. */
import { plainOption } from '../flags.ts';
import type { GameModule } from '../game-module.ts';
import { describe } from '../help.ts';

export const progressModule: GameModule = {
  addCommands(program, bind) {
    const daily = describe(program.command('daily'), "Play today's two puzzles, and get a result to share.", [
      'gridgames daily',
    ]);
    bind(daily.addOption(plainOption()), async (session) => (await import('./daily.ts')).playDaily(session));

    const stats = describe(program.command('stats'), 'Show your results, mistakes and streaks.', [
      'gridgames stats',
      'gridgames stats --json',
    ]);
    bind<{ json?: boolean }>(stats.option('--json', 'print one object'), async (session, { json }) =>
      (await import('./stats.ts')).showStats(session, json),
    );

    const history = describe(program.command('history'), 'List your finished games, with their numbers for --game.', [
      'gridgames history',
      'gridgames quarto review --game 3',
    ]);
    bind<{ json?: boolean }>(history.option('--json', 'print one line for each game'), async (session, { json }) =>
      (await import('./history.ts')).listHistory(session, json),
    );
  },
  extras: [],
  later: [
    {
      label: 'Tutorial and training',
      names: ['train', 'tutorial', 'learn'],
      value: async (session, seed) => (await import('./train.ts')).chooseTraining(session, seed),
    },
    {
      label: "Today's two puzzles",
      names: ['daily'],
      async value(session) {
        await (await import('./daily.ts')).playDaily(session);
        await session.dialogue.pause();
      },
    },
    {
      label: 'Your progress',
      names: ['stats', 'progress'],
      async value(session) {
        await (await import('./stats.ts')).showStats(session, false);
        await session.dialogue.pause();
      },
    },
  ],
  status: async (session) => (await import('./status.ts')).menuStatus(session),
};
