// Installs the working tree in each way that the docs give, and plays a game from each.
// It does so with the npm at hand, and with npm 12 if this Node can run it.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

const root = mkdtempSync(join(tmpdir(), 'hilo-install-'));
const run = async (cwd, file, args, input = '') =>
  (
    await execa(file, args, {
      cwd,
      input,
      env: {
        HILO_HOME: join(root, 'data'),
        npm_config_cache: join(root, 'cache'),
        npm_config_prefer_offline: 'true',
      },
    })
  ).stdout;

function emptyProject(name) {
  const folder = mkdtempSync(join(root, `${name}-`));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

async function commitWorkingTree() {
  const repository = join(root, 'repository');
  const files = (
    await run('.', 'git', ['ls-files', '--cached', '--others', '--exclude-standard'])
  ).split('\n');
  for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(repository, file));
  await run(repository, 'git', ['init']);
  await run(repository, 'git', ['add', '.']);
  await run(repository, 'git', [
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

async function expectGame(cwd, file, args = []) {
  assert.match(
    await run(cwd, file, [...args, 'custom', '--min', '5', '--max', '5'], '5\n'),
    /in 1 guess/,
  );
}

async function expectCommand(cwd, ...source) {
  const prefix = mkdtempSync(join(root, 'global-'));
  await run(cwd, 'npm', ['install', '--global', '--prefix', prefix, ...source]);
  await expectGame(root, join(prefix, 'bin/hilo'));
  await run(prefix, join(prefix, 'bin/hilo'), ['workshop', 'classic', '--out', 'class.html']);
  assert.ok(statSync(join(prefix, 'class.html')).size > 5e6, 'The workshop has no Python in it.');
}

async function expectDependency(...source) {
  const project = emptyProject('dependency');
  await run(project, 'npm', ['install', ...source]);
  await expectGame(project, join(project, 'node_modules/.bin/hilo'));
  cpSync('examples/classic.js', join(project, 'classic.js'));
  assert.match(await run(project, 'node', ['classic.js'], '0\n'), /out of range/);
  const code =
    "import { solve } from 'hilo-game'; console.log(solve({ min: 1, max: 100 }).averageGuesses)";
  assert.equal(await run(project, 'node', ['--input-type=module', '-e', code]), '5.8');

  // Without skipLibCheck, so that a declaration which needs a missing package fails.
  writeFileSync(
    join(project, 'typed.ts'),
    `${code}; export { getGuess } from 'hilo-game/classroom'; export { step as paso } from 'hilo-game/languages/es';`,
  );
  await run(project, 'node', [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    'typed.ts',
  ]);
}

async function checkRoutes(repository) {
  const version = await run(root, 'npm', ['--version']);
  const optIn = Number.parseInt(version, 10) >= 12 ? ['--allow-git=root'] : [];
  const fromGit = [...optIn, `git+${pathToFileURL(repository)}`];
  const clone = mkdtempSync(join(root, 'clone-'));
  const routes = {
    'a clone': async () => {
      await run(root, 'git', ['clone', repository, clone]);
      // On the oldest Node that hilo supports, an engine warning is a failure.
      await run(clone, 'npm', ['install', `--engine-strict=${process.version.startsWith('v20.')}`]);
      await expectGame(clone, 'npm', ['start', '--']);
    },
    'a clone, globally': () => expectCommand(clone, '.'),
    'a tarball': async () => {
      const tarball = join(
        clone,
        (await run(clone, 'npm', ['pack', '--silent'])).split('\n').at(-1),
      );
      await expectDependency(tarball);
      await expectCommand(root, tarball);
    },
    'git, as a dependency': () => expectDependency(...fromGit),
    'git, through npx': () => expectGame(emptyProject('npx'), 'npx', ['--yes', ...fromGit]),
    'git, globally': () => expectCommand(root, ...fromGit),
  };
  const check = async (...names) => {
    for (const name of names) {
      await routes[name]();
      console.log(`npm ${version}: runs from ${name}.`);
    }
  };
  // This fills the cache for the others. Those that build in the clone take turns.
  await check('a clone');
  const outcomes = await Promise.allSettled([
    check('a clone, globally', 'a tarball'),
    ...Object.keys(routes)
      .filter((name) => name.startsWith('git'))
      .map((name) => check(name)),
  ]);
  // Only once all have ended, since the folder is removed next.
  for (const { status, reason } of outcomes) if (status === 'rejected') throw reason;
}

/** Puts npm 12 first on the path, unless this Node is too old for it. */
async function switchToNpm12() {
  const project = emptyProject('npm');
  try {
    await run(project, 'npm', ['install', '--engine-strict', '--loglevel=error', 'npm@12']);
  } catch (error) {
    if (error.stderr?.includes('EBADENGINE')) return false;
    throw error;
  }
  process.env.PATH = join(project, 'node_modules/.bin') + delimiter + process.env.PATH;
  return true;
}

try {
  const repository = await commitWorkingTree();
  await checkRoutes(repository);
  if (await switchToNpm12()) await checkRoutes(repository);
  else console.log(`Skipped npm 12, which does not run on Node ${process.versions.node}.`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
