// Builds the package after `npm install` in a checkout, and when npm installs it from git.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const isClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd());

/**
 * For `npm install -g git+…`, npm prepares its temporary clone in global mode. That links the
 * global package to the clone, which npm then deletes, taking the installed files with it.
 * An empty folder in place of the link lets the real install land. Anywhere else this is a no-op.
 */
function unlinkGlobalPackageFromClone() {
  const { npm_config_global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_ } = process.env;
  if (npm_config_global !== 'true' || !prefix || !isClone || _PACOTE_NO_PREPARE_) return;
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entry = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(entry) || !lstatSync(entry).isSymbolicLink()) return;
  if (realpathSync(entry) !== realpathSync('.')) return;
  unlinkSync(entry);
  mkdirSync(entry);
}

// In global mode npm also leaves out the dev dependencies, which are the build tools.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
// npm prepares its temporary clone twice: to install the tools, and to pack it.
if (!isClone || !existsSync('dist')) await import('./build.js');
unlinkGlobalPackageFromClone();
