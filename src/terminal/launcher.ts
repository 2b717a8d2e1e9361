#!/usr/bin/env node
// Runs main.ts from what V8 compiled during the build, which saves a fifth of hilo's own start.
import { existsSync, readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';

const main = `${__dirname}/hilo-main.cjs`;
// Compiled code suits only the Node that made it. Any other compiles the source as usual.
const compiled = `${main}.${process.platform}-${process.arch}-${process.version}`;

compileFunction(readFileSync(main, 'utf8'), ['require', '__dirname'], {
  filename: main,
  cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined,
})(require, __dirname);
