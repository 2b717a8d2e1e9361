import { existsSync, readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';

/** As require() for a file of the build, but from the code that V8 compiled during the build. */
export function loadPrecompiled(name: string): unknown {
  const filename = `${__dirname}/${name}.cjs`;
  // Compiled code suits only the Node that made it. Any other compiles the source as usual.
  const compiled = `${filename}.${process.platform}-${process.arch}-${process.version}`;
  const loaded = { exports: {} };
  compileFunction(readFileSync(filename, 'utf8'), ['require', 'module', '__dirname'], {
    filename,
    cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined,
  })(require, loaded, __dirname);
  return loaded.exports;
}
