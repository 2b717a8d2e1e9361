import { countOf } from '../../engine/range.js';
import { isDuel, type Rules } from '../../engine/rules.js';
import { solve } from '../../strategy/solver.js';
import type { GameEvent, Standing } from '../events.js';
import { gradeGame } from '../review.js';
import { describeHit, describeMiss } from './answers.js';
import { describeHint } from './hints.js';
import { MODE_WORDS } from './modes.js';
import { counted, guesses, type Message, percent, say, span } from './phrasing.js';
import { describeProblem, direction } from './problems.js';
import { describeReview, describeShare } from './review.js';
import { describeVerdict } from './verdict.js';

// Scripts rely on the phrases listed in docs/commands.md. Each belongs to one event, so every
// other sentence must find other words: "tries", not "guesses left"; "cannot", not "can't".

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** An event in the words that the terminal and the page both use. */
export function describeEvent(event: GameEvent): Message[] {
  switch (event.type) {
    case 'welcome':
      return [
        say(`hilo ${event.mode}`, 'heading'),
        ...MODE_WORDS[event.mode].rules.map((rule) => say(rule)),
        say('Type help for the commands, or quit to leave.', 'tip'),
      ];
    case 'help':
      return describeHelp(event);
    case 'refused':
      return [say(describeProblem(event.problem), 'notice')];
    case 'swapped':
      return [
        say(`Those bounds were reversed, so I swapped them: ${span(event.range)}.`, 'notice'),
      ];
    case 'long-odds':
      return describeOdds(event.rules);
    case 'daily':
      return [say(`The puzzle of ${event.date}${event.practice ? ', for practice' : ''}.`)];
    case 'dealt':
      return [say(describeDeal(event.rules))];
    case 'round':
      return [
        say(`Round ${event.number} of ${event.of}`, 'heading'),
        say(event.computerOpens ? 'The computer goes first.' : 'You go first.'),
      ];
    case 'clamped':
      return [say(`That counts as ${event.guess}.`, 'notice')];
    case 'ruled-out':
      return [say(describeRuledOut(event), 'notice')];
    case 'computer-guess':
      return [say(`Computer guesses ${event.guess}.`)];
    case 'miss':
      return [describeMiss(event)];
    case 'narrowed':
      return [];
    case 'hit':
      return [describeHit(event)];
    case 'guessed':
      return [say(`Got it in ${guesses(event.guesses)}!`, 'good')];
    case 'undone':
      return [say('Your last answer is taken back.')];
    case 'lost':
      return [
        say('You are out of guesses, so the game is lost.', 'bad'),
        say(`The number was ${event.secret}.`),
      ];
    case 'lie-revealed': {
      const { told } = event;
      return [
        say(told ? `I lied on turn ${told.turn}, when you tried ${told.guess}.` : 'I told no lie.'),
      ];
    }
    case 'round-over':
      return describeRoundOver(event);
    case 'match-over':
      if (event.outcome === 'drawn') return [say('The match is a draw.', 'heading')];
      return [
        event.outcome === 'won'
          ? say(`${event.name} wins the match. Well played!`, 'good')
          : say('Computer wins the match.', 'bad'),
      ];
    case 'hint':
      return [say(describeHint(event.hint))];
    case 'finished': {
      const { code, helped } = event.result;
      const verdict = say(
        describeVerdict(gradeGame(event.result)) + (helped ? ' (You had help.)' : ''),
      );
      return code === undefined ? [verdict] : [verdict, say(`Game code: ${code}`, 'quiet')];
    }
    case 'share':
      return [say('To share:', 'heading'), ...describeShare(event.result)];
    case 'review':
      return describeReview(event.review);
    case 'goodbye':
      return [say('Thanks for playing.')];
  }
}

function describeHelp({ mode, range }: EventOf<'help'>): Message[] {
  const { rules, commands = [] } = MODE_WORDS[mode];
  return [
    ...rules.map((rule) => say(rule)),
    ...(range ? [say(`The range is ${range.min} to ${range.max}.`)] : []),
    ...[
      ...commands,
      'hint: advice for this turn',
      'review: go over a finished game',
      'help: show this again',
      'quit or exit: leave',
    ].map((command) => say(`  ${command}`, 'tip')),
  ];
}

function describeDeal(rules: Rules): string {
  const { range, budget, host } = rules;
  const bounds = `from ${range.min} to ${range.max}`;
  if (isDuel(rules)) return `Each secret is a number ${bounds}.`;
  const allowance = `You have ${guesses(budget)}.`;
  switch (host) {
    case 'person':
      return `Think of a number ${bounds}. I need at most ${guesses(budget)}.`;
    case 'typed':
      return `The secret is set. Player 2, it is a number ${bounds}. ${allowance}`;
    case 'adversary':
      return `I am hiding among the numbers ${bounds}. ${allowance}`;
    case 'drawn':
    case 'liar':
      return `I am thinking of a number ${bounds}. ${allowance}`;
  }
}

function describeOdds({ range, budget, host }: Rules): Message[] {
  const { wins, winChance, guessesNeeded } = solve(range, budget);
  const reach = `${guesses(budget)} ${budget === 1 ? 'finds' : 'find'} at most ${wins} of the ${countOf(range)} numbers`;
  const odds =
    host === 'adversary'
      ? `${reach}, so against this host a win is impossible.`
      : `${reach}, which cannot guarantee a win. The best possible chance is ${percent(winChance)}.`;
  return [say(odds, 'notice'), say(`--guesses ${guessesNeeded} makes it a sure thing.`, 'tip')];
}

function describeRuledOut({ guess, clues }: EventOf<'ruled-out'>): string {
  if (clues.some((clue) => clue.guess === guess))
    return `${guess} was ruled out: it has been tried already.`;
  const heard = [...new Set(clues.map(direction))];
  const twice = heard.length < clues.length ? ' twice' : '';
  const caveat = clues.length > 1 ? ', and only one answer may be false' : '';
  return `${guess} was ruled out: you heard${twice} that the number is ${heard.join(' and ')}${caveat}.`;
}

function describeRoundOver({ how, secret, gained, totals }: EventOf<'round-over'>): Message[] {
  const opening = {
    found: '',
    missed: 'Nobody found it. ',
    abandoned: 'You abandoned the round. ',
  }[how];
  const gain = ({ name, score }: Standing): string => `${name} gets ${counted(score, 'point')}`;
  return [
    say(`${opening}The number was ${secret}.`),
    say(`${gained.map(gain).join(' and ')}.`),
    say(`Score: ${totals.map(({ name, score }) => `${name} ${score}`).join(', ')}`),
  ];
}
