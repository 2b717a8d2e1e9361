import { expect, test } from 'vitest';
import { openGame } from '../game/start.js';
import { advance, latestView, pauseOf, startPlayback } from './playback.js';

/** The player opens. Its secrets are 45, 97, 53 and 46. */
const NUMBLE = { code: '1N715-Z6AQY-028C', name: 'Ada' };
const PAUSE_OVER = { type: 'pause-over' };

const open = (options) => startPlayback(openGame({ seed: 'test', ...options }));
const type = (line) => ({ type: 'type', line: `${line}` });
const press = (line) => ({ type: 'press', line: `${line}` });
const after = (options, ...actions) => actions.reduce(advance, open(options));
const guesses = (view) => view.board.turns.map((turn) => turn.guess);
const spoken = ({ scene }) => scene.spoken.flatMap((frame) => frame.events.map(({ type }) => type));

test("a guess is answered at once, and the computer's move comes after a pause", () => {
  const paused = after(NUMBLE, type(50));
  expect([guesses(paused.scene.view), guesses(latestView(paused)), pauseOf(paused)]).toEqual([
    [50],
    [50, 25],
    1100,
  ]);
  const shown = advance(paused, PAUSE_OVER);
  expect([guesses(shown.scene.view), pauseOf(shown)]).toEqual([[50, 25], null]);
});

test("a round's result stays longer than a move", () => {
  expect(pauseOf(after(NUMBLE, type(45)))).toBe(3000);
});

test.each([type(''), press('hint'), press(999)])('in a pause, %j only skips ahead', (action) => {
  const { scene, waiting } = after(NUMBLE, type(50), action);
  expect([guesses(scene.view), scene.view.board.helped, scene.aside, waiting]).toEqual([
    [50, 25],
    false,
    null,
    [],
  ]);
});

test('a guess typed in a pause is played after the move that was waiting', () => {
  expect(guesses(after(NUMBLE, type(50), type(37)).scene.view)).toEqual([50, 25, 37]);
});

test('what is spoken starts afresh with each line, and grows with each frame', () => {
  expect(spoken(after(NUMBLE, type(50), PAUSE_OVER))).toEqual([
    'miss',
    'narrowed',
    'computer-guess',
    'miss',
    'narrowed',
  ]);
  expect(spoken(after(NUMBLE, type(50), PAUSE_OVER, type('x')))).toEqual(['refused']);
});

test('a refusal or a hint leaves the last answer on the scene, and the next guess clears it', () => {
  const answered = after({}, type(1));
  for (const line of ['x', 'hint']) {
    const aside = advance(answered, type(line));
    expect([aside.scene.moved, aside.scene.aside !== null]).toEqual([answered.scene.moved, true]);
    expect(advance(aside, type(2)).scene).toMatchObject({ aside: null, hinted: null });
  }
});

test('a secret is followed by the hand-over, until Player 2 takes over', () => {
  const set = after({ mode: 'hotseat' }, type(7));
  expect(
    [set, advance(set, { type: 'take-over' })].map(({ scene }) => scene.isHandingOver),
  ).toEqual([true, false]);
});

test('no action changes the state that it was given', () => {
  const before = after(NUMBLE, type(50));
  const copy = structuredClone(before);
  for (const action of [PAUSE_OVER, type(37), press(999), { type: 'take-over' }])
    advance(before, action);
  expect(before).toEqual(copy);
});
