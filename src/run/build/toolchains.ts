import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { executablesNamed, findExecutable } from '../process/executables.js';
import { call } from '../process/spawn.js';
import type { Language } from '../sources.js';
import { cToolchain } from './c.js';
import { cSharp } from './c-sharp.js';
import { here, missing, type Toolchain } from './compiler.js';
import { java } from './java.js';
import { linkPackages } from './node-packages.js';

const WHERE_IS_PYTHON = 'import sys; print(sys.executable, end=str())';
const pythons = new Map<string, Promise<string | undefined>>();

export const TOOLCHAINS: Readonly<Record<Language, Toolchain>> = {
  async python([main]) {
    for (const file of ['python3', 'python', 'py'].flatMap((name) => executablesNamed(name))) {
      const python = await pythonBehind(file);
      if (python) return [python, here(main)];
    }
    throw missing('Python 3');
  },
  async javascript([main], folder) {
    linkPackages(main, dirname(folder));
    return [process.execPath, here(main)];
  },
  async shell([main]) {
    // Git for Windows has a bash, which is not on PATH.
    const beside = executablesNamed('git').map((git) => join(git, '../../bin/bash'));
    const bash = findExecutable('bash', ...beside);
    if (!bash) throw missing('bash');
    return [bash, here(main)];
  },
  c: cToolchain('c'),
  'c++': cToolchain('c++'),
  java,
  'c#': cSharp,
};

/** A shim, such as pyenv's, takes longer to start than a check. Windows has a stub that is none. */
export function pythonBehind(file: string): Promise<string | undefined> {
  const python =
    pythons.get(file) ??
    call({ file, args: ['-I', '-c', WHERE_IS_PYTHON] }).then(({ hasFailed, output }) =>
      !hasFailed && existsSync(dirname(output)) ? output : undefined,
    );
  pythons.set(file, python);
  return python;
}
