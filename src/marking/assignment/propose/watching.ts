// Plays an answer so that its functions meet the cases that matter, and notes how they are called.

import { contains } from '../../../core/engine/range.js';
import { type Evidence, firstGames, knownGames, probesOf } from '../../referee/evidence.js';
import type { Deal } from '../../referee/game.js';
import type { Hunt } from '../../referee/guesser/games.js';
import { answerTo } from '../../referee/learning/setup.js';
import { TEXT } from '../../referee/playing/odd-lines.js';
import type { Runner, Said, SeenCall } from '../../run/runner.js';

export interface Watched {
  readonly calls: readonly SeenCall[];
  /** The last of them, from games with a word, or a guess outside the range. */
  readonly odd: ReadonlySet<SeenCall>;
  /** The functions that were seen to take every guess of a game. */
  readonly players: ReadonlySet<string>;
}

/** Fewer guesses could be two bounds, or a guess that was asked again. */
const LONG_GAME = 3;

export async function watchCalls(runner: Runner, evidence: Evidence): Promise<Watched> {
  const calls: SeenCall[] = [];
  const watch = async (deal: Deal, lines: readonly string[]): Promise<readonly SeenCall[]> => {
    const seen = await callsIn(runner, deal, lines);
    calls.push(...seen);
    return seen;
  };

  const players = new Set<string>();
  const long = firstGames(evidence).filter(
    ({ turns, deal }) => turns.length >= LONG_GAME && !deal.range,
  );
  const whole = ['won', 'lost'].flatMap((end) => long.find(({ ending }) => ending === end) ?? []);
  for (const { deal, transcript, turns } of whole)
    for (const { name, types } of await watch(deal, typedIn(transcript)))
      if (turns.every(({ guess }) => types.includes(`${guess}`))) players.add(name);

  for (const topic of ['yes', 'no'] as const) {
    const probe = probesOf(evidence, topic).find(({ after }) => after && !after.after);
    if (probe?.after) await watch(probe.after.deal, typedIn(probe.reply.transcript));
  }

  const { range, steps } = evidence;
  const { min, max } = range;
  const games = knownGames(evidence)
    .filter(({ deal, secret }) => !deal.range && contains(range, secret))
    .toSorted((a, b) => a.secret - b.secret);
  for (const { deal, secret } of middleAndEnds(games)) {
    const setup = steps.map((step) => answerTo(step, deal));
    for (const first of new Set([secret - 1, secret, secret + 1, min, max]))
      if (contains(range, first)) await watch(deal, [...setup, `${first}`]);
  }
  const usual = calls.length;
  for (const { deal, secret } of middleAndEnds(games).slice(0, 1))
    for (const odd of [min - 1, max + 1, TEXT])
      await watch(deal, [...steps.map((step) => answerTo(step, deal)), `${odd}`, `${secret}`]);
  return { calls, odd: new Set(calls.slice(usual)), players };
}

/** A function that takes several answers plays the game. */
export async function watchGuesser(runner: Runner, hunts: readonly Hunt[]): Promise<Watched> {
  const calls: SeenCall[] = [];
  for (const { seed, transcript } of middleAndEnds(hunts.toSorted((a, b) => a.secret - b.secret)))
    calls.push(...(await callsIn(runner, { seed }, typedIn(transcript))));
  const players = calls.flatMap(({ name, types }) => (types.length >= LONG_GAME ? name : []));
  return { calls, odd: new Set(), players: new Set(players) };
}

function callsIn(
  runner: Runner,
  deal: Deal,
  lines: readonly string[],
): Promise<readonly SeenCall[]> {
  return runner.run({ ...deal, watches: true }, async (run) => {
    for (const line of lines) if (run.reply.status === 'waits') await run.say(line);
    return run.reply.calls ?? [];
  });
}

/** The middle one first. */
export function middleAndEnds<T>(sorted: readonly T[]): T[] {
  const places = new Set([sorted.length >> 1, 0, sorted.length - 1]);
  return [...places].flatMap((place) => sorted.slice(place, place + 1));
}

function typedIn(transcript: readonly Said[]): string[] {
  return transcript.flatMap(({ by, text }) => (by === 'player' ? text : []));
}
