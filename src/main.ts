#!/usr/bin/env node
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const cleanUps = new Set<() => void>();

function exitBy(signal: (typeof SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** A handler cannot run while the program is stopped or waits for the terminal, so meanwhile a signal just ends it. */
function suspend(resume: () => void): void {
  for (const signal of SIGNALS) process.off(signal, exitBy);
  // The whole process group stops, or the shell would go on waiting for npx.
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
  resume();
  for (const signal of SIGNALS) process.on(signal, exitBy);
}

async function main(): Promise<number> {
  // Imported here, so that a clone without its packages gets advice instead of a stack trace.
  const cli = await import('./cli/run.ts').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  });
  if (!cli) {
    console.error('gridgames: its packages are missing; run "npm install" first.');
    return 1;
  }
  return cli.run({
    args: process.argv.slice(2),
    stdin: process.stdin,
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    ...cli.launchOf(process.argv[1], process.env, process.platform),
    hasMouse: cli.canReadMouse(process.platform, process.versions.node),
    pasteGapMs: 20,
    signals: process,
    now: () => new Date(),
    ticks: () => 1000 * process.uptime(),
    interrupt: () => exitBy('SIGINT'),
    suspend,
    cleanUps,
  });
}

for (const signal of SIGNALS) process.on(signal, exitBy);

// The window may have been resized while the program was stopped, and Node looks only on this signal.
process.on('SIGCONT', () => process.kill(process.pid, 'SIGWINCH'));

const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  // Node crashes on its way out if it tries to reset a terminal that has been closed.
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit(0);
  if (error.code === 'EIO') exitBy('SIGHUP');
  console.error(`gridgames: cannot write the output (${error.code}).`);
  process.exit(1);
});

// The built command is CommonJS, which has no await at the top.
main().then((status) => {
  process.exitCode = status;
});
