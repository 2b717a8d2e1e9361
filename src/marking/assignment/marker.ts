import { middleOf } from '../../core/engine/range.js';
import type { Outcomes } from '../referee/blame.js';
import { firstFaults } from '../referee/blame.js';
import { endOfInput, textSurvived } from '../referee/checks/bad-input.js';
import type { Check } from '../referee/checks/check.js';
import { crashes, outsideSurvived } from '../referee/checks/crashes.js';
import { hintDirection, hintWords, missAnswered } from '../referee/checks/hints.js';
import { earlyEnd } from '../referee/checks/limit.js';
import { winReached } from '../referee/checks/unreached.js';
import { everyWin, falseLoss, firstWin, hintWithWin, WHOLE_GAME } from '../referee/checks/wins.js';
import type { Evidence } from '../referee/evidence.js';
import { examineGuesser } from '../referee/guesser/examine.js';
import type { Pace } from '../referee/guesser/pace.js';
import { findGuesser } from '../referee/guesser/way-in.js';
import { PLAYER_NAME } from '../referee/reading/questions.js';
import { examine } from '../referee/referee.js';
import { type Finding, findingsIn, type Stop } from '../referee/report.js';
import type { Runner } from '../run/runner.js';
import type { Outline } from '../source/outline.js';
import type { Assignment, Requirement } from './assignment.js';
import { type Work, whereToLook } from './by-eye.js';
import { judgeGuesser } from './guesser-marks.js';
import { asJudgement, checksFor, judgementOf } from './judgement.js';
import type { Judgement, SubmissionMarks } from './marks.js';
import type { Asked, Inspection } from './requirement-kind.js';
import { isForGuesser, kindOf } from './requirements.js';
import { isUndecided, worthOf } from './tally.js';

/** What playing a program came to. A tested requirement that is missing here went untested. */
export interface Played {
  readonly judgements: ReadonlyMap<string, Judgement>;
  readonly remarks: readonly Finding[];
  readonly problem: string | null;
  readonly note?: string;
  readonly outline?: Outline;
  /** It has the program's own words, by which a record of its games is read. */
  readonly evidence?: Evidence;
  /** Of a program that does the guessing. */
  readonly pace?: Pace;
}

const UNPLAYED: Judgement = { status: 'untested', detail: 'The program could not be played.' };
/** What goes wrong in a game when one of its functions gives the wrong result. */
const DERAILED: readonly Check[] = [
  crashes,
  ...WHOLE_GAME,
  firstWin,
  everyWin,
  missAnswered,
  hintWithWin,
  hintDirection,
  hintWords,
  falseLoss,
  winReached,
  earlyEnd,
  outsideSurvived,
];
/** A player who follows the rules never meets these, so no game is shown for them. */
export const ODD_INPUT: readonly Check[] = [textSurvived, endOfInput];

const REJECTED = /^(?:Syntax|Indentation|Tab)Error/m;

/** The games that were played, before the source has had its say. */
interface Games {
  /** `isExplained`: a function was seen to be wrong, which would derail a game too. */
  judge(isExplained: boolean): Played;
  /** The lines that led into a game, if any did. */
  readonly setup?: readonly string[];
}

export interface PlayOptions {
  readonly seed?: string;
  /** Hears of the requirements that have been tried so far. The end may overturn them. */
  readonly onProgress?: (soFar: Played['judgements']) => void;
}

export async function play(
  assignment: Assignment,
  runner: Runner,
  options: PlayOptions = {},
): Promise<Played> {
  const asked: Asked = assignment.requirements.flatMap((row) => {
    const kind = kindOf(row);
    return kind && (!kind.look || runner.outline) ? [{ row, kind }] : [];
  });
  const playAgainst = isForGuesser(assignment) ? playGuesser : playHost;
  const games = await playAgainst(assignment, asked, runner, options);
  const inspections = await inspect(assignment, asked, runner, games);
  const isExplained = [...inspections.values()].some(({ explainsGames }) => explainsGames);
  const { judgements, remarks, ...rest } = games.judge(isExplained);
  const outcomes = [...inspections].flatMap(([id, { outcome }]) =>
    outcome ? [[id, outcome] as const] : [],
  );
  const forTheEye = [...inspections].flatMap(([id, { byEye }]) =>
    byEye ? [[id, { status: 'by-eye', detail: byEye }] as const] : [],
  );
  return {
    judgements: new Map([
      ...judgements,
      ...outcomes.map(([id, outcome]) => [id, asJudgement(outcome)] as const),
      ...forTheEye,
    ]),
    remarks: [
      ...remarks,
      ...findingsIn(
        outcomes.map(([, outcome]) => outcome),
        'warned',
      ),
    ],
    ...rest,
    note: runner.note,
    outline: runner.outline,
  };
}

async function playHost(
  { range, asks, guesses, setup }: Assignment,
  asked: Asked,
  runner: Runner,
  { seed, onProgress }: PlayOptions,
): Promise<Games> {
  const played = asked.filter(({ kind }) => kind.passes);
  const expected = Object.assign(
    { range, asks, setup },
    ...asked.map(({ row, kind }) => kind.expects?.(row)),
  );
  const checks = played.flatMap(({ kind }) => [...checksFor(kind), ...(kind.remarks ?? [])]);
  const tell = (soFar: Outcomes, left: readonly Check[]): void => {
    const tried = played.filter(({ kind }) => checksFor(kind).every((one) => !left.includes(one)));
    onProgress?.(judged(tried, soFar).judgements);
  };
  const examination = await examine(
    runner,
    { guesses, seed, expected },
    checks,
    onProgress && tell,
  );
  if (!('evidence' in examination)) return stopped(examination);
  const { evidence, outcomes } = examination;
  return {
    setup: evidence.steps.map(({ answer }) => answer),
    judge: (isExplained) => ({
      ...judged(played, firstFaults(outcomes, evidence, isExplained ? DERAILED : [])),
      evidence,
    }),
  };
}

async function playGuesser(
  { range, asks, guesses, setup }: Assignment,
  asked: Asked,
  runner: Runner,
  { seed }: PlayOptions,
): Promise<Games> {
  const options = { guesses, seed, expected: { range, asks, setup } };
  const examined = await examineGuesser(runner, await findGuesser(runner, options), options);
  if (!('guesser' in examined)) return stopped(examined);
  return {
    setup: examined.guesser.steps.map(({ answer }) => answer),
    judge: (isExplained) => ({
      ...judgeGuesser(asked, examined, runner, isExplained),
      problem: null,
      pace: examined.pace,
    }),
  };
}

/** The requirements that need no game, by their ids. */
async function inspect(
  rules: Assignment,
  asked: Asked,
  runner: Runner,
  games: Games,
): Promise<Map<string, Inspection>> {
  const inspections = new Map<string, Inspection>();
  const { outline } = runner;
  if (!outline) return inspections;
  const { judgements } = games.judge(false);
  const hasFailed = (id: string): boolean => judgements.get(id)?.status === 'failed';
  const { range, asks } = rules;
  const assigned = { ...range, secret: middleOf(range), name: PLAYER_NAME };
  const setup = games.setup ?? rules.setup ?? asks.map((role) => `${assigned[role]}`);
  const wasPlayed = games.setup !== undefined;
  // The parser lets some slips pass that Python does not, such as a line that is not indented.
  const isGarbled =
    outline.hasErrors ||
    (!wasPlayed &&
      (await runner.run({ seed: 0 }, async ({ reply }) => REJECTED.test(reply.errors))));
  const program = {
    runner,
    outline,
    isGarbled,
    wasPlayed,
    rules,
    setup,
    hasFailed,
    hasGameCrashed: hasFailed('runs'),
  };
  for (const { row, kind } of asked)
    if (kind.inspect) inspections.set(row.id, await kind.inspect(row, program));
  return inspections;
}

/** A fault that no requirement takes into account is a remark. */
function judged(asked: Asked, outcomes: Outcomes): Played {
  const judgements = new Map<string, Judgement>();
  const taken = new Set<Check>();
  for (const { row, kind } of asked) {
    judgements.set(row.id, judgementOf(kind, outcomes, taken));
    for (const check of checksFor(kind)) taken.add(check);
  }
  const remarks = [...outcomes].flatMap(([check, outcome]) => {
    if (!('finding' in outcome) || (outcome.status === 'failed' && taken.has(check))) return [];
    return ODD_INPUT.includes(check)
      ? { ...outcome.finding, cause: '', transcript: [] }
      : outcome.finding;
  });
  return { judgements, remarks, problem: null };
}

/** Only a fault that is plainly the program's own fails a requirement. */
function stopped(stop: Stop): Games {
  const played = unplayed(whyUnplayed(stop));
  if (!('finding' in stop)) return { judge: () => played };
  const { finding } = stop;
  const id = ['cannot-be-won', 'miss-wins'].includes(finding.kind) ? 'win' : 'runs';
  const judgements = new Map([[id, asJudgement({ status: 'failed', finding })]]);
  return { judge: (isExplained) => (isExplained ? played : { ...played, judgements }) };
}

export function whyUnplayed(stop: Stop): string {
  if ('reason' in stop) return `It could not be started: ${stop.reason}`;
  return 'confusion' in stop
    ? `hilo could not follow it. ${stop.confusion.reason}`
    : stop.finding.sentence;
}

export function unplayed(problem: string): Played {
  return { judgements: new Map(), remarks: [], problem };
}

export function marksFor(
  assignment: Assignment,
  handedIn: Work,
  { judgements, remarks, problem, note, outline }: Played,
): SubmissionMarks {
  const work = { outline, ...handedIn };
  const judge = (row: Requirement): Judgement => {
    if (row.look) return whereToLook(row.look, work);
    const { byEye, look } = kindOf(row) ?? {};
    if (byEye) return byEye(work);
    return (
      judgements.get(row.id) ??
      (look && (work.file || !problem) ? whereToLook(look(row, assignment), work) : UNPLAYED)
    );
  };
  const requirements = assignment.requirements.map((requirement) => {
    const { id, text, points, name, extra } = requirement;
    return {
      id,
      text,
      points,
      ...(name && { name }),
      ...(extra && { extra }),
      ...judge(requirement),
    };
  });
  return {
    pupil: work.pupil,
    file: work.file ?? null,
    problem,
    notes: note ? [note] : [],
    points: worthOf(requirements.filter(({ status }) => status === 'passed')),
    undecidedPoints: worthOf(requirements.filter(isUndecided)),
    maxPoints: worthOf(requirements.filter(({ extra }) => !extra)),
    requirements,
    remarks,
  };
}
