// A runner that plays a generator instead of a process: it yields what it prints, and gets a line back.
import { draw } from '../../src/core/engine/generator.js';
import { runOf } from '../../src/marking/run/reply.js';

/** A sound guesser, of which a test changes one part. */
const SOUND = {
  range: [1, 100],
  opening: 'Think of a number from 1 to 100. Type h if my guess is too high, l if too low, or c.\n',
  ask: (guess) => `Is it ${guess}? `,
  keys: ['h', 'l', 'c'],
  /** Gives the place of the answer in `keys`. */
  *hear(text, { keys }) {
    return keys.indexOf(yield text);
  },
  choose: ({ low, high }) => Math.floor((low + high) / 2),
  below: (guess) => guess - 1,
  above: (guess) => guess + 1,
  win: ({ count }) => `That took me ${count} guesses.\n`,
  lie: () => 'That cannot be.\n',
};

function* guess(rules, random) {
  const [low, high] = rules.range;
  const state = { low, high, count: 0, random };
  if (rules.before) yield* rules.before(state);
  let text = rules.opening;
  while (state.low <= state.high || !rules.lie) {
    const named = rules.names?.(state);
    if (named) return named;
    const number = rules.choose(state);
    state.count++;
    let answer = yield* rules.hear(text + rules.ask(number, state), rules);
    while (answer < 0) answer = yield* rules.hear(`Pardon?\n${rules.ask(number, state)}`, rules);
    if (answer === 2) return rules.win({ ...state, number });
    if (answer === 0) state.high = rules.below(number, state);
    else state.low = rules.above(number, state);
    text = '';
  }
  return rules.lie();
}

/** `literals` stand in for the strings of its source. */
export function fakeGuesser({ literals = [], ...changes } = {}) {
  return {
    kind: 'replay',
    atOnce: 1,
    runs: 0,
    isSpent: false,
    isExact: () => true,
    outline: { strings: literals.map((text) => ({ text })), files: [], functions: [], calls: [] },
    run({ seed }, use) {
      this.runs++;
      let draws = 0;
      const random = (min, max) => draw(seed, `${draws++}`, { min, max: Math.max(min, max) });
      const program = guess({ ...SOUND, ...changes }, random);
      const hear = (line) => {
        try {
          const { value = '', done } = program.next(line);
          return { text: value, errors: '', status: done ? 'exits' : 'waits', draws: [] };
        } catch (error) {
          return { text: '', errors: `${error}`, status: 'crashes', draws: [] };
        }
      };
      return use(runOf(hear(), async (line) => hear(line)));
    },
  };
}
