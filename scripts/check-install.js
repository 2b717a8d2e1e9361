// Installs the working tree in each way that a user might, and plays a game from each.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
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
  const folder = join(root, name);
  mkdirSync(folder);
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
  return `git+${pathToFileURL(repository)}`;
}

function expectGame(cwd, file, args = []) {
  assert.match(
    run(cwd, file, [...args, 'custom', '--min', '5', '--max', '5'], '5\n'),
    /in 1 guess/,
  );
}

function expectDependency(name, source) {
  const project = emptyProject(name);
  run(project, 'npm', ['install', source]);
  expectGame(project, join(project, 'node_modules/.bin/hilo'));
  cpSync('examples/classic.js', join(project, 'classic.js'));
  assert.match(run(project, 'node', ['classic.js'], '0\n'), /out of range/);
  const code =
    "import { solve } from 'hilo-game'; console.log(solve({ min: 1, max: 100 }).averageGuesses)";
  assert.equal(run(project, 'node', ['--input-type=module', '-e', code]), '5.8');

  // Without skipLibCheck, so that a declaration which needs a missing package fails.
  writeFileSync(
    join(project, 'typed.ts'),
    `${code}; export { getGuess } from 'hilo-game/classroom';`,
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

try {
  const url = commitWorkingTree();
  const routes = {
    'a tarball': () => {
      const tarball = run('.', 'npm', ['pack', '--silent', '--pack-destination', root])
        .split('\n')
        .at(-1);
      expectDependency('tarball', join(root, tarball));
    },
    'git, as a dependency': () => expectDependency('dependency', url),
    'git, through npx': () => expectGame(emptyProject('npx'), 'npx', ['--yes', url]),
    'git, globally': () => {
      run(root, 'npm', ['install', '--global', '--prefix', join(root, 'global'), url]);
      expectGame(root, join(root, 'global/bin/hilo'));
    },
  };
  for (const [name, route] of Object.entries(routes)) {
    route();
    console.log(`Runs from ${name}.`);
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
