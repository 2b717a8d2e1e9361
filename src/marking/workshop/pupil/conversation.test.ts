import { expect, test } from 'vitest';
import { converse } from './conversation.js';

const START = { seed: 1, time: 0, lines: [] };
const reply = (status, more) => ({ status, text: '', errors: '', ...more });

async function run(host, script = START, typed = [], stop = undefined) {
  const shown = [];
  const screen = {
    show: (said) => shown.push(...said.map(({ text, look }) => (look ? `${look}: ${text}` : text))),
    read: async () => typed.shift() ?? '',
  };
  return { ending: await converse(host, script, screen, stop), shown: shown.join('|') };
}

test("a script's lines go first, and the pupil types the rest", async () => {
  const host = async ({ lines }) =>
    reply(lines.length < 2 ? 'waits' : 'exits', { text: `\u001b[2Jafter ${lines}` });
  expect(await run(host, { ...START, lines: ['50'] }, ['75'])).toEqual({
    shown: 'after |50|after 50|75|after 50,75',
    ending: { says: 'The program has ended.' },
  });
});

test('a colour lasts until it is reset, past a typed line too', async () => {
  const texts = ['a\u001b[31mb\u001b[2J\u001b[1;102mc', 'd\u001b[0me'];
  const host = async ({ lines }) =>
    reply(lines.length ? 'exits' : 'waits', { text: texts[lines.length] });
  const loud = 'ansi-red on-ansi-green ansi-bold';
  expect((await run(host, START, ['1'])).shown).toBe(`a|ansi-red: b|${loud}: c|1|${loud}: d|e`);
});

test.each([
  [async () => 'hung', /stopped on line 3, because it took too long/],
  [() => Promise.reject(), /You stopped the program on line 3/],
])('a run that never answers keeps what it printed, and its line: %#', async (end, says) => {
  const host = (_, trail) => end(Object.assign(trail, { text: 'Thinking', line: 3 }));
  expect(await run(host, START, [], AbortSignal.abort())).toMatchObject({
    shown: 'Thinking',
    ending: { says: expect.stringMatching(says), line: 3 },
  });
});

test.each([
  ['hung', /took too long/],
  ['died', /Your work is safe/],
  [reply('waits'), /at most 250 lines/],
  [reply('loops', { line: 4 }), /on line 4.*for ever/],
  [reply('unserved', { errors: 'it starts a thread' }), /because it starts a thread/],
  [reply('crashes', { errors: "ModuleNotFoundError: No module named 'numpy'" }), /module numpy/],
  [reply('crashes', { errors: "ModuleNotFoundError: No module named 'radnom'" }), /found an error/],
])('each way of ending has its sentence: %#', async (answer, says) => {
  expect((await run(async () => answer)).ending.says).toMatch(says);
});
