// Installs the working tree in each way that the docs give, and plays a game from each.
// It does so with the npm at hand, and with npm 12 if this Node can run it.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execaSync } from 'execa';

const root = mkdtempSync(join(tmpdir(), 'hilo-install-'));
const run = (cwd, file, args, input = '') =>
  execaSync(file, args, {
    cwd,
    input,
    env: {
      HILO_HOME: join(root, 'data'),
      npm_config_cache: join(root, 'cache'),
      npm_config_prefer_offline: 'true',
    },
  }).stdout;

function emptyProject(name) {
  const folder = mkdtempSync(join(root, `${name}-`));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

function commitWorkingTree() {
  const repository = join(root, 'repository');
  const files = run('.', 'git', ['ls-files', '--cached', '--others', '--exclude-standard']).split(
    '\n',
  );
  for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(repository, file));
  run(repository, 'git', ['init']);
  run(repository, 'git', ['add', '.']);
  run(repository, 'git', [
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@example.invalid',
    'commit',
    '-m',
    'Check',
  ]);
  return repository;
}

function expectGame(cwd, file, args = []) {
  assert.match(
    run(cwd, file, [...args, 'custom', '--min', '5', '--max', '5'], '5\n'),
    /in 1 guess/,
  );
}

function expectCommand(cwd, ...source) {
  const prefix = mkdtempSync(join(root, 'global-'));
  run(cwd, 'npm', ['install', '--global', '--prefix', prefix, ...source]);
  expectGame(root, join(prefix, 'bin/hilo'));
}

function expectDependency(...source) {
  const project = emptyProject('dependency');
  run(project, 'npm', ['install', ...source]);
  expectGame(project, join(project, 'node_modules/.bin/hilo'));
  cpSync('examples/classic.js', join(project, 'classic.js'));
  assert.match(run(project, 'node', ['classic.js'], '0\n'), /out of range/);
  const code =
    "import { solve } from 'hilo-game'; console.log(solve({ min: 1, max: 100 }).averageGuesses)";
  assert.equal(run(project, 'node', ['--input-type=module', '-e', code]), '5.8');

  // Without skipLibCheck, so that a declaration which needs a missing package fails.
  writeFileSync(
    join(project, 'typed.ts'),
    `${code}; export { getGuess } from 'hilo-game/classroom'; export { step as paso } from 'hilo-game/languages/es';`,
  );
  run(project, 'node', [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'typed.ts',
  ]);
}

function checkRoutes(repository) {
  const version = run(root, 'npm', ['--version']);
  const optIn = Number.parseInt(version, 10) >= 12 ? ['--allow-git=root'] : [];
  const fromGit = [...optIn, `git+${pathToFileURL(repository)}`];
  const clone = mkdtempSync(join(root, 'clone-'));
  const routes = {
    'a clone': () => {
      run(root, 'git', ['clone', repository, clone]);
      // On the oldest Node that hilo supports, an engine warning is a failure.
      run(clone, 'npm', ['install', `--engine-strict=${process.version.startsWith('v20.')}`]);
      expectGame(clone, 'npm', ['start', '--']);
    },
    'a clone, globally': () => expectCommand(clone, '.'),
    'a tarball': () => {
      const tarball = join(clone, run(clone, 'npm', ['pack', '--silent']).split('\n').at(-1));
      expectDependency(tarball);
      expectCommand(root, tarball);
    },
    'git, as a dependency': () => expectDependency(...fromGit),
    'git, through npx': () => expectGame(emptyProject('npx'), 'npx', ['--yes', ...fromGit]),
    'git, globally': () => expectCommand(root, ...fromGit),
  };
  for (const [name, route] of Object.entries(routes)) {
    route();
    console.log(`npm ${version}: runs from ${name}.`);
  }
}

/** Puts npm 12 first on the path, unless this Node is too old for it. */
function switchToNpm12() {
  const project = emptyProject('npm');
  try {
    run(project, 'npm', ['install', '--engine-strict', '--loglevel=error', 'npm@12']);
  } catch (error) {
    if (error.stderr?.includes('EBADENGINE')) return false;
    throw error;
  }
  process.env.PATH = join(project, 'node_modules/.bin') + delimiter + process.env.PATH;
  return true;
}

try {
  const repository = commitWorkingTree();
  checkRoutes(repository);
  if (switchToNpm12()) checkRoutes(repository);
  else console.log(`Skipped npm 12, which does not run on Node ${process.versions.node}.`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
