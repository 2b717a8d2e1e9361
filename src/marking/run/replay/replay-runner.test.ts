import { describe, expect, test } from 'vitest';
import { fileOf, reportOn, withSource } from '../../../../test/support/referee.js';
import { canRun } from '../../../../test/support/toolchains.js';

const replyTo = (runner, lines, start = { seed: 1 }) =>
  runner.run(start, async (run) => {
    for (const line of lines) await run.say(line);
    return run.reply;
  });
const withPython = (source, use, others, options) =>
  withSource(fileOf('game.py', source, others), use, options);

describe.runIf(canRun('.py'))('replay', () => {
  test('every way of drawing is seen, follows the seed, and can be set', async () => {
    const ways = [
      'random.randint(0, 99)',
      'random.choice(range(100))',
      'random.sample(range(100), 1)[0]',
      'random.Random().randrange(100)',
      'random.SystemRandom().randint(0, 99)',
      'secrets.randbelow(100)',
      'int(random.uniform(0, 100))',
      'random.choices(range(100))[0]',
      'secrets.randbits(7) * 100 // 128',
      'os.urandom(1)[0] * 100 // 256',
    ];
    await withPython('import os, random, secrets\nprint(eval(input()))', async (runner) => {
      for (const way of ways) {
        const { text, draws } = await replyTo(runner, [way]);
        const [{ size, line }] = draws;
        const forcing = async (value) =>
          (await replyTo(runner, [way], { seed: 1, forced: { size, values: [value] } })).text;
        // A value that the call could not give is not forced.
        expect([line, await forcing(0), await forcing(size - 1), await forcing(size)], way).toEqual(
          [2, '0\n', '99\n', text],
        );
      }
    });
  });

  test('colorama is there on any machine, and its colours are no part of a reply', async () => {
    const source = `import colorama
from colorama import Back, Fore, Style, init
from colorama.ansi import clear_screen
colorama.just_fix_windows_console()
init(autoreset=True)
print(clear_screen() + Fore.RED + Back.LIGHTBLUE_EX + Style.BRIGHT + "Too high")
print(repr(Fore.LIGHTCYAN_EX + Back.RESET), hasattr(colorama, "__file__"))`;
    expect((await withPython(source, (runner) => replyTo(runner, []))).text).toBe(
      "Too high\n'\\x1b[96m\\x1b[49m' False\n",
    );
  });

  test('a generator that was given a seed is left alone', async () => {
    const reply = await withPython(
      'import random\nrandom.seed(42)\nprint(random.randint(1, 100))',
      (runner) => replyTo(runner, [], { seed: 1, forced: { size: 100, values: [0] } }),
    );
    expect(reply).toMatchObject({ text: '82\n', draws: [] });
  });

  test('the clock follows the seed, and sleeping and clearing the screen only move it', async () => {
    const source = `import datetime, os, time
start = time.time()
time.sleep(3600)
os.system("cls")
print(round(time.time() - start), datetime.date.today().year, datetime.datetime.now().year)`;
    const texts = await withPython(source, (runner) =>
      Promise.all(
        [2 ** 30, 2 ** 36].map(async (seed) => (await replyTo(runner, [], { seed })).text),
      ),
    );
    expect(texts).toEqual(['3600 2020 2020\n', '3600 2022 2022\n']);
  });

  test('every run starts clean', async () => {
    const source = `import builtins, math, os, helper
print(hasattr(builtins, "mine"), math.pi > 3, helper.calls, open("score.txt").read(), os.path.exists("made"), "X" in os.environ)
builtins.mine, math.pi, os.environ["X"] = 1, 0, "1"
helper.calls.append(1)
open("score.txt", "w").write("9")
os.mkdir("made")`;
    const others = { 'helper.py': 'calls = []', 'score.txt': '0' };
    const texts = await withPython(
      source,
      async (runner) => [(await replyTo(runner, [])).text, (await replyTo(runner, [])).text],
      others,
    );
    expect(texts).toEqual(Array(2).fill('False True [] 0 False False\n'));
  });

  test('it bears every usual way to read, to leave and to loop', async () => {
    const bare = 'while True:\n try:\n  print(input("? ") * 2)\n except:\n  pass';
    const cases = [
      [bare, ['a'], 'waits', 'aa\n? '],
      [bare.replace('"? "', ''), [null], 'loops', ''],
      ['print(sys.stdin.readline().upper(), end="")', ['a'], 'exits', 'A\n'],
      ['for line in sys.stdin: print(len(line))', ['a', 'bc'], 'waits', '3\n'],
      ['print(getpass.getpass())', ['a'], 'exits', 'a\n'],
      ['exit("Bye")', [], 'exits', 'Bye\n'],
      ['try: os._exit(0)\nfinally: print("never")', [], 'exits', ''],
      ['while True: pass', [], 'loops', ''],
      ['while True: print("x" * 99)', [], 'loops', expect.stringMatching(/^x{99}\n/)],
    ];
    const files = Object.fromEntries(
      cases.map(([source], place) => [`case${place}.py`, `import getpass, os, sys\n${source}`]),
    );
    const main = `import importlib\nimportlib.import_module(input()[:-3])\nif 0:\n import ${cases.map((_, place) => `case${place}`)}`;
    await withPython(
      main,
      async (runner) => {
        for (const [place, [source, lines, status, text]] of cases.entries())
          expect(await replyTo(runner, [`case${place}.py`, ...lines]), source).toMatchObject({
            status,
            text,
          });
        expect(runner.kind).toBe('replay');
      },
      files,
    );
  });

  test.each([
    ['for i in range(3000000): pass', '2999999'],
    ['for i in range(10**12): pass', '999999999999'],
    ['while i < 3000001: i += 1', '3000001'],
    ['for a in range(2000):\n  for b in range(2000): i += 1', '4000000'],
    ['for a in range(3000001): i = math.sqrt(a * a)', '3000000.0'],
  ])('%j is a pause, and leaves what it would', async (loop, value) => {
    const source = `import math\ndef wait(i):\n ${loop}\n return i\nwhile input(): print(wait(0))`;
    expect(
      await withPython(source, (runner) => replyTo(runner, Array(60).fill('go'))),
    ).toMatchObject({ status: 'waits', text: `${value}\n` });
  });

  test.each([
    ['i = 0\nwhile i < 9: i -= 1', { status: 'loops' }],
    ['for i in range(9): x = 1 / (i - 5)', { errors: expect.stringMatching(/line 1.*ZeroDiv/s) }],
    ['x = 0\ndef f():\n for i in range(9): x += 1\nf()', { status: 'crashes' }],
    ['for i in range(2): print(i)', { text: '0\n1\n' }],
  ])('%j is no pause', async (source, reply) => {
    expect(await withPython(source, (runner) => replyTo(runner, []))).toMatchObject(reply);
  });

  test("a traceback has the pupil's files and lines, and nothing else", async () => {
    const { errors } = await withPython(
      'import helper\n\nhelper.roll()',
      (runner) => replyTo(runner, []),
      {
        'helper.py': 'import random\ndef roll():\n  random.randint(9, 1)',
      },
    );
    expect(errors).toMatch(
      /^File "game.py", line 3\n {2}helper.roll\(\)\nFile "helper.py", line 3\n {2}random.randint\(9, 1\)\nValueError: [^/]*$/,
    );
  });

  test('a Python that hangs is replaced', async () => {
    const source =
      'import itertools\nif input() == "hang": any(itertools.repeat(0))\nprint("fine")';
    const replies = await withPython(
      source,
      async (runner) => [await replyTo(runner, ['hang']), await replyTo(runner, ['go'])],
      {},
      { timeout: 1 },
    );
    expect(replies).toMatchObject([{ status: 'hangs' }, { status: 'exits', text: 'fine\n' }]);
  });

  test.each([
    ['import threading\nthreading.Thread(target=print).start()', 'starts a thread'],
    ['print(open(0).readline())', 'goes round sys.stdin'],
    ['import os\nos.abort()', 'brought its harness down'],
    [
      'import logging\nprint(len(logging.root.handlers))\nlogging.basicConfig()\nlogging.root.addHandler(logging.NullHandler())\ninput()',
      'same thing twice',
    ],
  ])('%j goes to a process, which says why', async (source, why) => {
    const runner = await withPython(source, async (one) => {
      if (one.kind === 'replay') await replyTo(one, ['a']);
      return one;
    });
    expect(runner).toMatchObject({ kind: 'process', note: expect.stringContaining(why) });
  });

  test('one seed gives one report, and another gives other games', async () => {
    const reportFor = async (seed) =>
      JSON.stringify(await reportOn('test/marking/games/faulty/redraws.py', { seed }));
    const [first, again, other] = [
      await reportFor('a'),
      await reportFor('a'),
      await reportFor('b'),
    ];
    expect([first === again, first === other]).toEqual([true, false]);
  });

  test.each([
    [
      'game.py',
      'import random\nrandom.randint(9)',
      'crashes-at-start',
      /Line 2: it crashed here, with TypeError/,
    ],
    ['game.py', 'import randon', 'crashes-at-start', /Did you mean `random`/],
    [
      'game.py',
      'def play():\n  input("Guess: ")',
      'never-asks',
      /play is defined, but nothing calls it/,
    ],
    ['game.py', 'n = 1\nprint(f"{n guesses")', 'does-not-compile', /Line 2/],
    [
      'random.py',
      'import random\nrandom.randint(1, 9)',
      'crashes-at-start',
      /Change the file's name/,
    ],
    ['random.py', 'from random import randint', 'crashes-at-start', /Change the file's name/],
  ])('%s with %j is its own fault', async (name, source, kind, cause) => {
    expect((await reportOn(fileOf(name, source))).findings).toMatchObject([
      { kind, cause: expect.stringMatching(cause) },
    ]);
  });

  test('a line that a newer Python takes accuses nobody', async () => {
    const source = 'd = {"a": 1}\nprint(f"{d["a"]}")';
    const reply = await withPython(source, (runner) => replyTo(runner, []));
    expect(reply.obstacle?.text ?? reply.text).toMatch(/^1\n$|line 2 .* a newer Python/);
  });
});
