import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Range, rangeBetween, WIDEST_RANGE } from '../../engine/range.js';
import { DEFAULT_MODE } from '../../game/modes.js';
import { BUDGETS } from '../../game/settings.js';
import { type Solution, solve } from '../../strategy/solver.js';
import type { PageWords } from '../../words/language.js';
import { joined } from '../../words/message.js';
import { describeSolution, raceFor, roundedAverage } from '../../words/solution.js';
import { digitsFor } from '../../words/typed.js';
import { Field, readNumber, textOf } from '../field.js';
import { useFocus } from '../focus.js';
import { across } from '../play/zoom.js';
import type { SafeStorage } from '../storage/safe-storage.js';
import { useGrouped, useNotice, useWords } from '../words.js';

const MOST_ROOMY_ROWS = 11;

interface Question {
  readonly range: Range;
  readonly budget?: number;
}

const FIELDS_KEY = 'hilo:explore';

export function ExploreScreen({ storage }: { storage: SafeStorage }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const said = words.page.explore;
  const [typed] = useState(() => new URLSearchParams(storage.get(FIELDS_KEY) ?? ''));
  const [{ range, budget }, setQuestion] = useState<Question>(() => {
    const question = readQuestion(words, (name) => typed.get(name) ?? '');
    return typeof question === 'string' ? { range: DEFAULT_MODE.range } : question;
  });
  const [fault, setFault] = useNotice('');
  const update = ({ currentTarget }: { currentTarget: HTMLFormElement }): void => {
    const question = readQuestion(words, (name) => textOf(currentTarget, name));
    setFault(typeof question === 'string' ? question : '');
    if (typeof question === 'string') return;
    setQuestion(question);
    const fields = ['min', 'max', 'guesses'].map((name) => [
      name,
      digitsFor(words, textOf(currentTarget, name)),
    ]);
    storage.set(FIELDS_KEY, `${new URLSearchParams(fields)}`);
  };
  const solution = solve(range, budget);
  return (
    <div class="columns">
      <div class="card sheet">
        <h1 ref={useFocus()} data-first tabIndex={-1}>
          {said.title}
        </h1>
        <form class="fields" onInput={update} onSubmit={(event) => event.preventDefault()}>
          <Field
            setting="min"
            range={WIDEST_RANGE}
            initial={typed.get('min') ?? DEFAULT_MODE.range.min}
          />
          <Field
            setting="max"
            range={WIDEST_RANGE}
            initial={typed.get('max') ?? DEFAULT_MODE.range.max}
          />
          <Field
            setting="guesses"
            range={BUDGETS}
            initial={typed.get('guesses') ?? ''}
            placeholder={`${solution.guessesNeeded}`}
          />
        </form>
        <p role="alert" class="notice">
          {fault}
        </p>
        <dl class="figures">
          {[
            [said.guessesNeeded, solution.guessesNeeded],
            [said.chance, words.numbers.percent(solution.winChance)],
            [said.average, words.numbers.figure(roundedAverage(solution))],
          ].map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div dir="ltr" class="strip tall" aria-hidden="true">
          <div class="band">
            <i style={across(range, solution.best)} />
          </div>
          <p>
            <span>{grouped(range.min)}</span>
            <b dir="auto">{grouped(said.bestFirst(solution.best))}</b>
            <span>{grouped(range.max)}</span>
          </p>
        </div>
        <p role="status">{grouped(joined(...describeSolution(words, range, solution)))}</p>
      </div>
      <Race solution={solution} />
    </div>
  );
}

function Race({ solution }: { solution: Solution }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { count, budget } = solution;
  const { title, headings, rows, conclusion } = raceFor(words, solution);
  const cell = (left: number, kind: string): VNode => (
    <td>
      {grouped(left)}
      <i class={`bar ${kind}`} style={{ '--size': left / count }} />
    </td>
  );
  return (
    <section class="card sheet" aria-labelledby="race">
      <h2 id="race">{title}</h2>
      <table
        class={`race ${rows.length > MOST_ROOMY_ROWS ? 'tight' : ''} ${`${count}`.length > 9 ? 'dense' : ''}`}
      >
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([made, halving, counting]) => (
            <Fragment key={made}>
              <tr class={made > budget ? 'quiet' : ''}>
                <th scope="row">{made}</th>
                {cell(halving, '')}
                {cell(counting, 'slow')}
              </tr>
              {made === budget && (
                <tr class="run-out">
                  <td colSpan={3}>{words.page.explore.runsOut(budget)}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <p>{grouped(conclusion)}</p>
    </section>
  );
}

function readQuestion(words: PageWords, typed: (name: string) => string): Question | string {
  const { needsMin, needsMax } = words.page.explore;
  const min = readNumber(words, 'min', typed('min')) ?? needsMin;
  const max = readNumber(words, 'max', typed('max')) ?? needsMax;
  const budget = readNumber(words, 'guesses', typed('guesses'), BUDGETS);
  if (typeof min === 'string') return min;
  if (typeof max === 'string') return max;
  return typeof budget === 'string' ? budget : { range: rangeBetween(min, max), budget };
}
