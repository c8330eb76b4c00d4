/** The commands that span both games. */
import type { Command } from 'commander';
import { type Bind, plainOption } from './flags.ts';
import { describe } from './help.ts';

export function addProgressCommands(program: Command, bind: Bind): void {
  const daily = program.command('daily').addOption(plainOption());
  describe(daily, "Play today's two puzzles, and get a result to share.", ['gridgames daily']);
  bind(daily, async (ports) => (await import('../../app/progress/daily.ts')).playDaily(ports));

  const stats = program.command('stats').option('--json', 'print one object');
  describe(stats, 'Show your results, mistakes and streaks.', ['gridgames stats', 'gridgames stats --json']);
  bind<{ json?: boolean }>(stats, async (ports, { json }) =>
    (await import('../../app/progress/stats.ts')).showStats(ports, json),
  );

  const history = program.command('history').option('--json', 'print one line for each game');
  describe(history, 'List your finished games, with their numbers for --game.', [
    'gridgames history',
    'gridgames quarto review --game 3',
  ]);
  bind<{ json?: boolean }>(history, async (ports, { json }) =>
    (await import('../../app/progress/history.ts')).listHistory(ports, json),
  );
}
