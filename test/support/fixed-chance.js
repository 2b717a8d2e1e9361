// Loaded into the command with --require, so that the same arguments give the same seeds and ids.
import crypto from 'node:crypto';
import fs from 'node:fs';

const { openSync } = fs;
fs.openSync = (path, ...rest) => openSync(path === '/dev/urandom' ? '/dev/zero' : path, ...rest);

let made = 0;
crypto.randomUUID = () =>
  crypto
    .hash('md5', `${process.argv.slice(2)} ${made++}`)
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
