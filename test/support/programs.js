import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of the first of these programs on PATH. Without one, the tests that need it are
 * skipped with a notice, unless HILO_TEST_NO_SKIPS makes that a failure.
 */
export function findProgram(names, tests, howToGet) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) =>
    name.includes('/') ? name : folders.map((folder) => join(folder, name)),
  );
  const found = paths.find((path) => existsSync(path));
  return found ?? lacks(tests, howToGet);
}

export function lacks(tests, howToGet) {
  if (process.env.HILO_TEST_NO_SKIPS) throw new Error(`The ${tests} cannot run. ${howToGet}`);
  process.stderr.write(`\nThe ${tests} were skipped. ${howToGet}\n`);
  return null;
}
