/** The scripts that npm runs, each in a copy of the little that it looks at. */
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from './support/dialogue.ts';
import { posixTest } from './support/platform.ts';
import { ROOT } from './support/process.ts';

function clone(name) {
  const folder = tempFolder();
  cpSync(`${ROOT}scripts`, folder.at(`${name}/scripts`), { recursive: true });
  folder.write(`${name}/package.json`, '{"type":"module","dependencies":{"a":"1"},"devDependencies":{"b":"1"}}');
  const run = (script, env = {}) =>
    spawnSync(process.execPath, [folder.at(`${name}/scripts/${script}.js`)], {
      env: { PATH: folder.path + delimiter + process.env.PATH, ...env },
      input: 'for the game',
      encoding: 'utf8',
    });
  return { folder, run };
}

describe('install-missing', () => {
  function withPackages(names) {
    const made = clone('clone');
    made.folder.write('npm', '#!/bin/sh\necho "npm $*"\ncat\nexit 7\n');
    chmodSync(made.folder.at('npm'), 0o755);
    for (const name of names) {
      mkdirSync(made.folder.at(`clone/node_modules/${name}`), { recursive: true });
      made.folder.write(`clone/node_modules/${name}/package.json`, '{}');
    }
    return made;
  }

  posixTest.each([
    [{ npm_command: 'ci', npm_config_omit: 'dev' }, false],
    [{ npm_command: 'install', NODE_ENV: 'production' }, false],
    [{ npm_command: 'pack' }, true],
  ])('prepare, without the dev packages and with %j, installs them: %s', (env, installs) => {
    const { status, stderr } = withPackages(['a']).run('prepare', env);
    expect([status, stderr.includes('npm ci')]).toEqual([installs ? 7 : 0, installs]);
  });

  test('does nothing when every package is there', () => {
    expect(withPackages(['a', 'b']).run('install-missing')).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  posixTest("installs from the lock file, away from the game's input and output, and passes a failure on", () => {
    const { status, stdout, stderr } = withPackages(['a']).run('install-missing');
    expect([status, stdout]).toEqual([7, '']);
    expect(stderr).toMatch(/npm ci .*--include=dev.*\n$/);
  });
});

posixTest.each([
  ['git-clone123', false],
  ['my-clone', true],
])('mend-global-link: a global link to %s stays a link: %s', (name, stays) => {
  const { folder, run } = clone(name);
  const link = folder.at('prefix/lib/node_modules/gridgames');
  mkdirSync(folder.at('prefix/lib/node_modules'), { recursive: true });
  symlinkSync(folder.at(name), link);
  run('mend-global-link', { npm_config_global_prefix: folder.at('prefix') });
  expect([existsSync(link), lstatSync(link).isSymbolicLink()]).toEqual([true, stays]);
});
