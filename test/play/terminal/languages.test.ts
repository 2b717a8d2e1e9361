// The built command and library in each language.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../../src/play/words/languages.js';
import { hilo, preloading, scratch } from '../../support/command.js';
import { englishIn, wordsIn } from '../../support/messages.js';
import { DAY, SCRIPTS, translated } from '../../support/scripts.js';

const OTHERS = LANGUAGE_CODES.filter((code) => code !== 'en');
// A random code can spell an English word, as 1HAS-… does.
const FIXED_CHANCE = preloading('fixed-chance');
const clock = {
  FAKE_NOW: DAY,
  NODE_OPTIONS: preloading('fake-clock', 'fixed-chance'),
};

/** Plays every mode, and gives what was shown and what was stored. */
async function playAll(code, home) {
  const words = wordsIn(code);
  const shown = await Promise.all(
    Object.entries(SCRIPTS).map(async ([mode, script]) => {
      // Only Spanish takes this for a guess.
      const alike = script.filter((line) => line !== '1.000');
      const lines = translated([...alike, '?', 'review', 'no'], words);
      const { stdout, stderr, exitCode } = await hilo(
        [mode, '--seed', '39', '--lang', code],
        lines,
        { home, env: clock },
      );
      expect([mode, stderr, exitCode]).toEqual([mode, '', 0]);
      expect(stdout).toContain(
        words.game.ask[['daily', 'puzzle'].includes(mode) ? 'practiceAgain' : 'again'],
      );
      return stdout;
    }),
  );
  // Games that end at the same moment can leave an empty line between their records.
  const records = readFileSync(join(home, 'history.jsonl'), 'utf8').trim().split(/\n+/);
  const stored = records.map((line) =>
    JSON.stringify({ ...JSON.parse(line), id: 0, finishedAt: 0 }),
  );
  return { shown: shown.join(''), stored: stored.sort() };
}

let inEnglish = null;

describe.each(OTHERS)('%s', (code) => {
  const words = wordsIn(code);

  test('every mode and tool leaves no English, and stores what English stores', async () => {
    const home = scratch();
    const { shown, stored } = await playAll(code, home);
    inEnglish ??= await playAll('en', scratch());
    expect(stored).toHaveLength(13);
    expect(stored).toEqual(inEnglish.stored);
    expect(englishIn(shown, code)).toEqual([]);

    const calls = [
      [['stats']],
      [['review']],
      [['levels']],
      [['levels', '7'], [0]],
      [['solve', '--guesses', '5']],
      [['challenge'], ['?', 42]],
      [['results', '-'], shown],
      [['play', '1C9C-RN6R-K3V5']],
    ];
    for (const [args, input] of calls) {
      const env = { HILO_LANG: code, NODE_OPTIONS: FIXED_CHANCE };
      const { all } = await hilo(args, input, { home, env, all: true });
      const text = all.replace(/^\/.*/m, '');
      expect([args, text.length > 20, englishIn(text, code)]).toEqual([args, true, []]);
    }
  });

  test('the command reads no other language', async () => {
    const copy = scratch();
    cpSync('dist', copy, { recursive: true, filter: (path) => !/types|web|site/.test(path) });
    for (const other of LANGUAGE_CODES) if (other !== code) rmSync(join(copy, `hilo-${other}.cjs`));
    const { stdout } = await execa(process.execPath, [join(copy, 'hilo.cjs'), `--lang=${code}`], {
      input: '',
    });
    expect(stdout).toContain(`${words.game.ask.guess} > `);
  });

  test('the library has it as an import of its own', async () => {
    const { startGame, viewOf } = await import('../../../dist/index.js');
    const language = await import(`../../../dist/languages/${code}.js`);
    expect(Object.keys(language).sort()).toEqual(['describeEvent', 'describePrompt', 'step']);
    const { game, events } = language.step(
      startGame({ mode: 'reverse', seed: '1' }).game,
      words.commands.yes[0],
    );
    expect(events.flatMap(language.describeEvent)[0].text).toBe(words.game.gotIt(1));
    expect(language.describePrompt(viewOf(game).prompt)).toMatch(/ > $/);
    expect(() => language.step(game, 5)).toThrow('step: line must be');
  });
});

test.each([
  [[], { LANG: 'es_ES.UTF-8', LC_ALL: 'es_ES.UTF-8', LANGUAGE: 'es' }, 'en'],
  [['classic'], { HILO_LANG: '' }, 'en'],
  [['classic'], { HILO_LANG: 'fr_FR.UTF-8' }, 'fr'],
  [['--lang', 'en', 'classic'], { HILO_LANG: 'nonsense' }, 'en'],
  [['play', '1C9C-RN6R-K3V4', '--lang', 'ZH-cn'], { HILO_LANG: 'es' }, 'zh'],
  [['classic', '--seed', '--lang'], {}, 'en'],
])('%j with %j speaks %s', async (args, env, code) => {
  expect((await hilo(args, '', { env })).stdout).toContain(wordsIn(code).game.goodbye);
});

test.each([
  [['--lang', 'de'], {}],
  [['stats', '--lang=../hilo'], {}],
  [['classic'], { HILO_LANG: 'de' }],
])('%j with %j exits 2 with the list', async (args, env) => {
  expect(await hilo(args, '', { env })).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(/^hilo: unknown language.* en .* es .* fr .* ar .* zh /),
  });
});

test('Spanish reads 10.000 at a prompt, and flags stay as they are', async () => {
  const env = { HILO_LANG: 'es' };
  expect((await hilo(['custom'], [1, '10.000'], { env })).stdout).toContain('del 1 al 10000');
  expect((await hilo(['custom', '--max', '10.000'], '', { env })).exitCode).toBe(2);
});

test('mark stays English', async () => {
  const { stderr } = await hilo(['mark', 'missing.json', '.'], '', { env: { HILO_LANG: 'es' } });
  expect(stderr).toContain('there is no such file or folder');
});
