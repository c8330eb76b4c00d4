import { mainMenu } from '../app/main-menu.ts';
import type { Host } from './host.ts';
import { perform } from './session.ts';

export { canReadMouse, launchOf } from './launch.ts';

/** Runs the program, and gives its exit status. */
export async function run(host: Host): Promise<number> {
  if (host.args.length > 0) return (await import('./commands/program.ts')).runCommand(host);
  // The menu shows sooner without the parser of commands.
  return perform(host, { allowsColor: true, manner: 'live' }, (startup) => mainMenu(startup, undefined));
}
