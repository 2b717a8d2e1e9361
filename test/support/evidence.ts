// Evidence for the referee's checks, made by playing a function instead of a process.
import { endingsFrom } from '../../src/check/learning/endings.js';
import { hintsFrom } from '../../src/check/learning/hints.js';
import { limitFor } from '../../src/check/learning/setup.js';
import { Sitting } from '../../src/check/playing/sitting.js';
import {
  crossExamining,
  endsFirst,
  halving,
  hittingOn,
  openingWith,
  walking,
} from '../../src/check/playing/strategies.js';
import { PhraseBook } from '../../src/check/reading/phrases.js';
import { Reader } from '../../src/check/reading/reader.js';
import { draw } from '../../src/engine/generator.js';

const RANGE = { min: 1, max: 12 };

/** A sound game, of which a test changes one part. A reply that ends in "> " asks for more. */
const SOUND = {
  draw: (next) => next(1, 12),
  opening: () => 'From 1 to 12.\n',
  limit: Infinity,
  hint: ({ guess, secret }) => (guess > secret ? 'Down.\n' : 'Up.\n'),
  win: () => 'Bravo.\n',
  loss: () => 'Alas.\n',
  isWin: ({ guess, secret }) => guess === secret,
};

function runOf(rules, seed) {
  let draws = 0;
  const next = (min, max) => draw('test', `${seed}/${draws++}`, { min, max });
  const state = { secret: rules.draw(next), count: 0, next };
  const replyOf = (text, transcript = []) => ({
    text,
    errors: '',
    status: text === 'CRASH' ? 'crashes' : text.endsWith('> ') ? 'waits' : 'exits',
    transcript: [...transcript, { by: 'program', text }],
  });
  const answer = (line) => {
    if (run.reply.text.includes('Again?'))
      return line === 'y' ? `${rules.again(state)}> ` : 'Bye.\n';
    Object.assign(state, { guess: Number(line), count: state.count + 1 });
    if (rules.isWin(state)) return rules.win(state) + (rules.again ? 'Again? (y/n) > ' : '');
    if (state.count < rules.limit) return `${rules.hint(state)}> `;
    return rules.hint(state) + rules.loss(state);
  };
  const run = {
    secret: state.secret,
    reply: replyOf(`${rules.opening(state)}> `),
    async say(text) {
      run.reply = replyOf(answer(text), [...run.reply.transcript, { by: 'player', text }]);
      return run.reply;
    },
  };
  return run;
}

/** Stands in for a program's runs, each of which draws a secret of its own. */
export function dialogueOf(changes, seed) {
  const dialogue = {
    runs: 0,
    launch: {},
    isExact: () => true,
    run: (use) => use(runOf({ ...SOUND, ...changes }, `${seed}/${dialogue.runs++}`)),
  };
  return dialogue;
}

export async function evidenceOf(changes = {}) {
  const rules = { ...SOUND, ...changes };
  const book = new PhraseBook();
  let seed = 0;
  const { text: opening } = runOf(rules, seed).reply;
  const samples = [];
  for (let pair = 0; pair < 16; pair++) {
    const run = runOf(rules, seed++);
    for (const [place, side] of (pair % 2 ? ['low', 'high'] : ['high', 'low']).entries()) {
      if (run.reply.status !== 'waits') break;
      samples.push({
        side,
        isFirst: place === 0,
        reply: await run.say(side === 'low' ? '1' : '12'),
      });
    }
  }
  const hints = hintsFrom(book, opening, samples, false);
  const way = { steps: [], opening, range: RANGE, isKnown: true, reader: new Reader(book, hints) };

  const playAll = async (count, strategyFor, purpose) => {
    const games = [];
    while (games.length < count) {
      const run = runOf(rules, seed++);
      const sitting = new Sitting(run, way, {}, true);
      await sitting.begin();
      // Time does not pass for a function, so every game is as good as paced.
      const play = async (strategy) => Object.assign(await sitting.play(strategy), { purpose });
      const first = await play(strategyFor(run.secret, games.length));
      games.push(first);
      if (purpose === 'paced' && first.ending === 'won' && (await sitting.playAgain()))
        games.push(
          await play(
            openingWith([run.secret], games.length % 4 === 1 ? halving : walking(false, 12)),
          ),
        );
    }
    return games;
  };
  const walks = () => playAll(16, (_, place) => walking(place % 2 === 1, 12));
  const lessons = [...(await walks()), ...(await playAll(24, () => halving))];
  way.reader = new Reader(book, hints, endingsFrom(way.reader, lessons));
  const games = [
    ...(await walks()),
    ...(await playAll(200, () => endsFirst(halving), 'survey')),
    ...(await playAll(8, () => crossExamining)),
    ...(await playAll(40, () => halving, 'paced')),
    ...(await playAll(rules.limit < 12 ? 12 : 0, (secret) => hittingOn(rules.limit, secret))),
  ];
  return { ...way, limit: limitFor([], opening), games, probes: [] };
}
