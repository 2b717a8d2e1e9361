import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, scratch } from '../../../test/support/command.js';
import {
  claimingEntries,
  claimingSize,
  renamed,
  withFlags,
  zipOf,
} from '../../../test/support/zips.js';
import { BadSubmissions, collectSubmissions } from './submissions.js';
import { ARCHIVE_LIMITS } from './unzip.js';

const GAME = 'import random\nguess = input()\n';
const gameZip = () => zipOf({ 'game.py': GAME });

function collect(files, ...paths) {
  const folder = folderOf(files);
  return collectSubmissions(
    paths.map((path) => join(folder, path)),
    scratch(),
  );
}
const rows = async (files, ...paths) =>
  (await collect(files, ...paths)).map((one) => `${one.pupil}: ${one.file ?? one.reason}`);

test('reads a Moodle download, with namesakes and nothing to run', async () => {
  const zip = await zipOf({
    'Sam Lee_1_assignsubmission_file/GAME.PY': GAME,
    'Sam Lee_2_assignsubmission_file_/work.ZIP': await gameZip(),
    'Zoe\u0308_3_assignsubmission_file_game.py': GAME,
    'Al_4_assignsubmission_file/chart.pdf': '',
    'Bo_5_assignsubmission_file/': '',
    'Cy_6_assignsubmission_file/a.zip': 'no zip',
    'Di_7_assignsubmission_file/a.rar': '',
    '__MACOSX/._a.py': '',
    'index.html': '',
  });
  expect(await rows({ 'c.zip': zip }, 'c.zip')).toEqual([
    expect.stringMatching(/^Al: .*only chart.pdf/),
    'Bo: No files were handed in.',
    expect.stringMatching(/^Cy: a.zip is damaged/),
    expect.stringMatching(/^Di: .*only zips/),
    'Sam Lee (1): GAME.PY',
    'Sam Lee (2): work.ZIP/game.py',
    'Zoë: game.py',
  ]);
});

test('gathers Canvas files under their own names, and the latest wins', async () => {
  const files = {
    'c/leesam_1_9_game.py': 'old',
    'c/leesam_LATE_1_10_game (1).py': `import dice\n${GAME}`,
    'c/leesam_1_8_dice-1.py': '',
  };
  for (const paths of [['c'], Object.keys(files)]) {
    const all = await collect(files, ...paths);
    expect(all).toMatchObject([
      { pupil: 'leesam', file: 'game.py', files: ['dice.py', 'game.py'] },
    ]);
    expect(readFileSync(all[0].source, 'utf8')).toContain('dice');
    expect(readdirSync(dirname(all[0].source))).toEqual(['dice.py', 'game.py']);
  }
});

test('finds a plain class through its wrappers', async () => {
  const files = {
    'c/w/al.py': GAME,
    'c/w/al.pdf': '',
    'c/w/bo/a.py': 'input()',
    'c/w/bo/b.py': GAME,
    'c/w/bo.zip': await gameZip(),
    'c/w/cy.rb': '',
    'c/w/grades.csv': '',
  };
  expect(await rows(files, 'c')).toEqual([
    'al: al.py',
    'bo (bo.zip): game.py',
    'bo (bo): b.py',
    'cy: cy.rb is in a language that hilo cannot run.',
  ]);
});

test.each([
  [{ 'a.c': 'int main() {}', 'b.c': '', Makefile: '', 'a.out': '', 'chart.pdf': '' }, 'a.c'],
  [{ 'ada.py': `import dice\n${GAME}`, 'dice.py': '', 'docs/chart.pdf': '' }, 'ada.py'],
  [{ 'game.py': GAME, 'game_old.py': GAME, 'hello.py': '' }, 'game.py'],
])('takes one project for one pupil: %#', async (files, file) => {
  expect(await collect(files, '.')).toMatchObject([{ file }]);
});

test('takes each of several paths for a class only if it looks like one', async () => {
  const files = { 'p/al.py': GAME, 'p/bo.py': GAME, 'cy/x.py': GAME, 'cy/y.py': '' };
  expect(await rows(files, 'p', 'cy')).toEqual(['al: al.py', 'bo: bo.py', 'cy: x.py']);
});

test('reads unflagged UTF-8 and backslashes, and leaves out what would escape', async () => {
  const files = { 'é#game.py': GAME, 'UP/x.py': '', 'ROOT/y.py': '', 'link.py': 'x' };
  let zip = withFlags(await zipOf(files, { 'link.py': 0o120777 }), 0);
  zip = renamed(renamed(renamed(zip, '#game', '\\game'), 'UP/', '../'), 'ROOT/', '/OOT/');
  const folder = scratch();
  const [one] = await collectSubmissions([join(folderOf({ 'a.zip': zip }), 'a.zip')], folder);
  expect(one.files).toEqual(['é/game.py']);
  expect(readdirSync(folder, { recursive: true })).toHaveLength(3);
});

test('refuses a path that is missing, damaged, encrypted or over a limit', async () => {
  await expect(collect({}, 'none')).rejects.toThrow(BadSubmissions);
  let deep = await gameZip();
  for (let i = 0; i < ARCHIVE_LIMITS.zipDepth; i++) deep = await zipOf({ 'in.zip': deep });
  for (const [zip, message] of [
    ['no zip', /damaged/],
    [withFlags(await gameZip(), 1), /encrypted/],
    [claimingSize(await gameZip(), ARCHIVE_LIMITS.bytes + 1), /1024 MB/],
    [claimingSize(await gameZip(), 1), /too many bytes/],
    [deep, /zips deep/],
    [claimingEntries(await gameZip(), ARCHIVE_LIMITS.entries + 1), /50001 files/],
  ])
    await expect(collect({ 'a.zip': zip }, 'a.zip')).rejects.toThrow(message);
});

test("one pupil's huge zip doesn't stop the class", async () => {
  const huge = claimingSize(await gameZip(), ARCHIVE_LIMITS.bytes - 1000);
  const zip = await zipOf({ 'al.zip': huge, 'bo.zip': await gameZip() });
  expect(await rows({ 'c.zip': zip }, 'c.zip')).toEqual([
    expect.stringMatching(/^al: .*over the limit/),
    'bo: game.py',
  ]);
});
