import type { Check } from '../referee/checks/check.js';
import { worstOf } from '../referee/checks/check.js';
import type { Caller, Example } from '../referee/functions.js';
import {
  exampleInWords,
  functionNamed,
  judgeAllInMain,
  judgeComment,
  judgeExample,
  judgeUse,
  mayName,
  missingFunction,
  placeOf,
} from '../referee/functions.js';
import type { GuesserCheck } from '../referee/guesser/checks.js';
import type { Expected } from '../referee/learning/setup.js';
import type { Outcome } from '../referee/report.js';
import type { Outline } from '../source/outline.js';
import type { Work } from './by-eye.js';
import type { HandedIn } from './handed-in/handed-in.js';
import type { Judgement } from './marks.js';
/** A requirement as an assignment's file gives it. */
export interface Row {
  readonly id: string;
  readonly says?: readonly string[];
  readonly type?: readonly string[];
  readonly look?: readonly string[];
  readonly function?: string;
  readonly parameters?: readonly string[];
  readonly examples?: readonly Example[];
  readonly files?: readonly string[];
  readonly pattern?: string;
  readonly file?: string;
  readonly games?: number;
}

interface Rules {
  readonly guesses?: number;
  readonly requirements: readonly Row[];
}

/** What a requirement that needs no game may look at. */
export interface Inspected extends Caller {
  readonly outline: Outline;
  /** It has a syntax error, so its outline may lack what its text has. */
  readonly isGarbled: boolean;
  readonly wasPlayed: boolean;
  readonly rules: Rules;
  /** Whether playing has failed this other requirement. */
  readonly hasFailed: (id: string) => boolean;
}

/** With neither an outcome nor words for the eye, the eye is told where to look. */
export interface Inspection {
  readonly outcome?: Outcome;
  readonly byEye?: string;
  /** It has found a fault that would derail a game too. */
  readonly explainsGames?: boolean;
}

/** All that hilo knows of one kind of requirement. */
export interface RequirementKind {
  /** For a column's heading. */
  readonly name: string;
  readonly text: string;
  /** What the row's parameters tell the referee. */
  readonly expects?: (row: Row) => Partial<Expected>;
  /** The checks that must pass. */
  readonly passes?: readonly Check[];
  /** Those that must pass too, unless a fault that another requirement pays for was in their way. */
  readonly avoids?: readonly Check[];
  /** Those of `avoids` that a sound program often gives no chance to test. Only a failure counts. */
  readonly mayGoUntested?: readonly Check[];
  /** Those that cost nothing, but are worth a remark. */
  readonly remarks?: readonly Check[];
  /** What must pass where the program does the guessing. */
  readonly ofGuesser?: readonly GuesserCheck[];
  /** Its text there, if that differs. */
  readonly guesserText?: string;
  /** It has no checks, and yet makes sense only where the player guesses. */
  readonly needsPlayer?: boolean;
  /** Judges it from the source, and from calls of its functions. */
  readonly inspect?: (row: Row, program: Inspected) => Promise<Inspection>;
  readonly function?: WantedFunction;
  /** It needs the source's outline. Without one it is for the eye, which looks for these words. */
  readonly look?: (row: Row, rules: Rules) => readonly string[];
  readonly byEye?: (work: Work) => Judgement;
  /** Judges it from all of a pupil's files, once the program has been played. */
  readonly handedIn?: (row: Row, handedIn: HandedIn) => Promise<Outcome>;
}

/** The rows of an assignment that hilo judges. */
export type Asked = readonly { readonly row: Row; readonly kind: RequirementKind }[];

export interface WantedFunction {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly examples: readonly Example[];
}

type Judged = Omit<RequirementKind, 'name' | 'text'>;

export function withExamples(wanted: WantedFunction): Judged {
  const nameIn = (row: Row): string => row.function ?? wanted.name;
  return {
    function: wanted,
    look: (row) => [nameIn(row)],
    async inspect(row, program) {
      const found = functionNamed(program.outline, nameIn(row));
      if (!found) return missing(nameIn(row), program);
      if (program.isGarbled && (!program.runner.canCall || !found.isUsed)) return {};
      if (!program.runner.canCall) {
        if (!found.isUsed || wanted.examples.length === 0)
          return { outcome: judgeUse(found, nameIn(row)) };
        const examples = wanted.examples.map((one) => exampleInWords(found.name, one)).join(' ');
        return { byEye: `Look at ${placeOf(found)}, which the game calls. ${examples}` };
      }
      const tried: Outcome[] = [];
      for (const example of wanted.examples)
        if (!requirementsBehind(example).some(program.hasFailed))
          tried.push(await judgeExample(program, found, example));
      return {
        outcome: worstOf([...tried, judgeUse(found, nameIn(row))]),
        explainsGames: found.isUsed && worstOf(tried).status === 'failed',
      };
    },
  };
}

/** An example that refuses a line is left out where the game has failed to, for it is the same slip. */
function requirementsBehind({ types = [], returns }: Example): string[] {
  const refused = types.at(-1) === `${returns}` ? types.slice(0, -1) : [];
  return refused.map((line) => (/^-?\d+$/.test(line) ? 'range' : 'text'));
}

/** `owner` is the requirement for the function itself, whose row may rename it. */
export function commentOn(wanted: WantedFunction, owner: string): Judged {
  const nameIn = ({ requirements }: Rules): string =>
    requirements.find(({ id }) => id === owner)?.function ?? wanted.name;
  return {
    function: wanted,
    look: (_, rules) => [nameIn(rules)],
    async inspect(_, program) {
      const found = functionNamed(program.outline, nameIn(program.rules));
      if (!found) return missing(nameIn(program.rules), program);
      if (found.isDocumented || !(program.isGarbled || found.hasHeading))
        return { outcome: judgeComment(found) };
      if (program.isGarbled) return {};
      return { byEye: `Look at ${placeOf(found)}. The comment above it may be only a heading.` };
    },
  };
}

export const ALL_IN_MAIN: Judged = {
  look: () => ['main('],
  async inspect(_, { outline, isGarbled, wasPlayed }) {
    const outcome = judgeAllInMain(outline);
    // An empty file has no code outside main either.
    return isGarbled || (outcome.status === 'passed' && !wasPlayed) ? {} : { outcome };
  },
};

/** In a garbled source that is certain only if no word is like the name. */
function missing(name: string, { outline, isGarbled }: Inspected): Inspection {
  return isGarbled && mayName(outline, name) ? {} : { outcome: missingFunction(name) };
}
