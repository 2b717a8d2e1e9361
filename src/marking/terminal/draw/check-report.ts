import type { Screen } from '../../../common/terminal/screen.js';
import { counted, span } from '../../../common/text/english.js';
import { type Message, say } from '../../../common/text/message.js';
import type { Finding, GuesserFacts, Learnt, Report } from '../../referee/report.js';
import { causeLines, inQuotes, transcriptLines } from '../../reports/evidence.js';
import type { Said } from '../../run/runner.js';
import { drawPace } from './pace.js';

export function drawReport(screen: Screen, report: Report): string[] {
  const { verdict, findings, warnings, untested, confusion, games, range, learnt, guesser, note } =
    report;
  const words = (...messages: Message[]): string[] => screen.lines(messages);
  const noted = note ? ['', ...words(say(note))] : [];
  if (confusion) {
    return [
      ...words(say(`Not understood. ${confusion.reason}`, 'notice')),
      ...drawTranscript(screen, confusion.transcript),
      ...words(say(confusion.advice)),
      ...noted,
    ];
  }
  const lessons = learnt ? describeLearnt(learnt) : guesser && describeAnswers(guesser);
  const played = lessons
    ? `in ${counted(games, 'game')}, with the range ${span(range)}.`
    : 'before a game could be played.';
  return [
    ...words(
      verdict === 'bug'
        ? say(`${counted(findings.length, 'bug')} found ${played}`, 'bad')
        : say(`Nothing found ${played}`, 'good'),
    ),
    ...findings.flatMap((finding) => ['', ...drawFinding(screen, 'Bug', finding)]),
    ...warnings.flatMap((warning) => ['', ...drawFinding(screen, 'Warning', warning)]),
    ...(guesser ? ['', ...drawPace(screen, guesser)] : []),
    ...(untested.length > 0
      ? ['', 'Not tested:', ...words(...untested.map((gap) => say(`  ${gap}`)))]
      : []),
    ...(lessons
      ? ['', 'What hilo learnt:', ...words(...lessons.map((line) => say(`  ${line}`)))]
      : []),
    ...noted,
  ];
}

export function drawFinding(
  screen: Screen,
  label: string,
  { sentence, cause, transcript }: Finding,
): string[] {
  return [
    ...screen.lines([
      say(`${label}: ${sentence}`, 'heading'),
      ...causeLines(cause).map((line) => say(line)),
    ]),
    ...drawTranscript(screen, transcript),
  ];
}

function describeLearnt({ setup, low, high, win, guesses, draw }: Learnt): string[] {
  const meanings = {
    'A guess below the secret gets': low,
    'A guess above it gets': high,
    'A right guess gets': win,
  };
  return [
    ...describeSetup(setup),
    ...Object.entries(meanings).flatMap(([meaning, reply]) =>
      reply ? [`${meaning} "${reply}"`] : [],
    ),
    ...(draw ? [`Line ${draw.line} draws its secret, from ${span(draw)}.`] : []),
    ...(guesses === null ? [] : [`It states a limit of ${guesses}.`]),
  ];
}

function describeAnswers({ setup, answers }: GuesserFacts): string[] {
  const [high, low, right] = [answers['too-high'], answers['too-low'], answers.correct].map(
    (lines) => inQuotes(lines),
  );
  const misses =
    high === low
      ? `${high} for a wrong guess`
      : `${high} for a guess that is too high, ${low} for too low`;
  return [
    ...describeSetup(setup),
    `It does the guessing. hilo types ${misses}, and ${right} for a right one.`,
  ];
}

function describeSetup(setup: Learnt['setup']): string[] {
  return setup.map(
    ({ question, answer }) => `It asks "${question}", and takes ${inQuotes([answer])}.`,
  );
}

export function drawTranscript(screen: Screen, transcript: readonly Said[]): string[] {
  return transcriptLines(transcript).map(({ by, margin, text }) =>
    by === 'player'
      ? screen.paint(`  ${margin} ${text}`, 'heading')
      : `  ${screen.paint(margin, 'quiet')} ${text}`,
  );
}

/** For a class's table. */
export function summarise(report: Report, expectsLimit: boolean): string {
  const { findings, warnings, limitTested, confusion, games } = report;
  if (confusion) return confusion.reason;
  const kinds = [
    ...findings.map(({ kind }) => kind),
    ...warnings.map(({ kind }) => `warning: ${kind}`),
  ];
  if (expectsLimit && !limitTested) kinds.push('guess count not tested');
  return kinds.join(', ') || counted(games, 'game');
}
