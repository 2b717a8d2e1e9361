import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fileOf, withSource } from '../../../../test/support/referee.js';
import { canRun } from '../../../../test/support/toolchains.js';
import { BUILT_IN } from '../../assignment/built-in.js';
import { marksFor, play } from '../../assignment/marker.js';
import { converse } from './conversation.js';
import { faultsIn } from './faults.js';
import { Recorder } from './recorder.js';
import { rerunOf } from './rerun.js';

const [CLASSIC, , , CUSTOM] = BUILT_IN;
const MODEL = readFileSync('examples/guessNumber.py', 'utf8');
const DRAW = 'random.randint(FIRST, LAST)';
const LIMIT = 'range(GUESSES)';
const withProgram = (source, use) => withSource(fileOf('game.py', source), use);

async function checked(assignment, source, runner) {
  const recorder = new Recorder();
  const played = await play(assignment, recorder.around(runner));
  const end = marksFor(assignment, { pupil: '', files: [], source }, played);
  return { recorder, evidence: played.evidence, end };
}

/** Runs the first fault's game in the changed program, up to where the pupil would take over. */
async function rerun(assignment, faulty, changed) {
  const then = await withProgram(faulty, (runner) => checked(assignment, faulty, runner));
  const [{ transcript, detail }] = faultsIn(then.end);
  return withProgram(changed, async (runner) => {
    const again = rerunOf(transcript, detail, then, await checked(assignment, changed, runner));
    const host = ({ lines, ...start }) =>
      runner.run(start, async (run) => {
        for (const line of lines) await run.say(line);
        return run.reply;
      });
    const shown = [];
    const screen = { show: (said) => shown.push(...said), read: () => Promise.reject() };
    await converse(host, again.script, screen, AbortSignal.abort());
    const textOf = (said) => said.map(({ text }) => text).join('|');
    return {
      note: again.note,
      says: again.verdict.says,
      was: textOf(transcript),
      is: textOf(shown),
    };
  });
}

describe.runIf(canRun('.py'))('a game that is run again after a change', () => {
  test.each([DRAW, 'random.randrange(100) + 1', 'int(random.random() * 100) + 1'])(
    'keeps its secret when the draw becomes %s',
    async (draw) => {
      const faulty = MODEL.replace(DRAW, 'random.randrange(FIRST, LAST)');
      const { note, says, was, is } = await rerun(CLASSIC, faulty, MODEL.replace(DRAW, draw));
      expect([note, is]).toEqual(['Its secret is still 99.', was]);
      expect(says).toMatch(/^This game now goes right/);
    },
  );

  test('says so where the new draw cannot give its secret', async () => {
    const { note } = await rerun(CLASSIC, MODEL.replace(DRAW, 'random.randint(0, LAST)'), MODEL);
    expect(note).toMatch(/was 0, which your program no longer picks/);
  });

  test('keeps its secret between bounds that the player typed', async () => {
    const sound = readFileSync('bench/answers/custom/logarithm.py', 'utf8');
    const faulty = sound.replace('== "reset":', '== "x":');
    const changed = sound.replace(
      'random.randint(low, high)',
      'low + int(random.random() * (high - low + 1))',
    );
    const { note, says, was, is } = await rerun(CUSTOM, faulty, changed);
    expect(note).toMatch(/is still/);
    expect(is.split('|reset|')[0]).toBe(was.split('|reset|')[0]);
    expect(says).toMatch(/^This game now goes right/);
  });

  test('types no spare guess into the offer of another', async () => {
    const { is } = await rerun(CLASSIC, MODEL.replace(LIMIT, 'range(GUESSES + 2)'), MODEL);
    expect(is).toMatch(/out of guesses[^|]*\(y\/n\) $/);
  });

  test.each([
    ['# Mended?\n', /^hilo still finds/],
    ['print(\n', /^hilo cannot tell yet/],
  ])('does not call %j a mend', async (line, says) => {
    const faulty = MODEL.replace(LIMIT, 'range(GUESSES + 1)');
    expect((await rerun(CLASSIC, faulty, line + faulty)).says).toMatch(says);
  });
});
