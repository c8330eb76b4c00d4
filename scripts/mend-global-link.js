/**
 * `npm install -g git+...` builds in a temporary clone, links that clone into the global folder by
 * mistake, unpacks the package through the link and then deletes the clone. It reports success and
 * leaves no command. Putting a real folder in the link's place, before the unpacking, mends that.
 * The link also displaces the dependencies that npm had put there, so package.json bundles them.
 */
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;

if (prefix && !isInnerInstall && basename(root).startsWith('git-clone')) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'gridgames');
  if (existsSync(link) && lstatSync(link).isSymbolicLink() && realpathSync(link) === root) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
