import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Range, rangeBetween, WIDEST_RANGE } from '../../engine/range.js';
import { DEFAULT_MODE } from '../../game/modes.js';
import { BUDGETS } from '../../game/settings.js';
import { type Solution, solve } from '../../strategy/solver.js';
import type { PageWords } from '../../words/language.js';
import { describeSolution, raceFor, roundedAverage } from '../../words/solution.js';
import { Field, readNumber, textOf } from '../field.js';
import { useFocus } from '../focus.js';
import { across } from '../play/zoom.js';
import { useWords } from '../words.js';

interface Question {
  readonly range: Range;
  readonly budget?: number;
}

export function ExploreScreen(): VNode {
  const words = useWords();
  const said = words.page.explore;
  const [{ range, budget }, setQuestion] = useState<Question>({ range: DEFAULT_MODE.range });
  const [fault, setFault] = useState('');
  const update = ({ currentTarget }: { currentTarget: HTMLFormElement }): void => {
    const question = readQuestion(words, currentTarget);
    setFault(typeof question === 'string' ? question : '');
    if (typeof question !== 'string') setQuestion(question);
  };
  const solution = solve(range, budget);
  return (
    <div class="columns">
      <div class="card sheet">
        <h1 ref={useFocus()} data-first tabIndex={-1}>
          {said.title}
        </h1>
        <form class="fields" onInput={update} onSubmit={(event) => event.preventDefault()}>
          <Field setting="min" range={WIDEST_RANGE} initial={DEFAULT_MODE.range.min} />
          <Field setting="max" range={WIDEST_RANGE} initial={DEFAULT_MODE.range.max} />
          <Field setting="guesses" range={BUDGETS} placeholder={`${solution.guessesNeeded}`} />
        </form>
        <p role="alert" class="notice">
          {fault}
        </p>
        <dl class="figures">
          {[
            [said.guessesNeeded, solution.guessesNeeded],
            [said.chance, words.numbers.percent(solution.winChance)],
            [said.average, roundedAverage(solution)],
          ].map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="strip tall" aria-hidden="true">
          <div class="band">
            <i style={across(range, solution.best)} />
          </div>
          <p>
            <span>{range.min}</span>
            <b>{said.bestFirst(solution.best)}</b>
            <span>{range.max}</span>
          </p>
        </div>
        <p role="status">{describeSolution(words, range, solution).join(' ')}</p>
      </div>
      <Race solution={solution} />
    </div>
  );
}

function Race({ solution }: { solution: Solution }): VNode {
  const { count } = solution;
  const { title, headings, rows, conclusion } = raceFor(useWords(), solution);
  const cell = (left: number, kind: string): VNode => (
    <td>
      {left}
      <i class={`bar ${kind}`} style={{ '--size': left / count }} />
    </td>
  );
  return (
    <section class="card sheet" aria-labelledby="race">
      <h2 id="race">{title}</h2>
      <table class={`race ${`${count}`.length > 9 ? 'dense' : ''}`}>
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
            <tr key={made}>
              <th scope="row">{made}</th>
              {cell(halving, '')}
              {cell(counting, 'slow')}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{conclusion}</p>
    </section>
  );
}

function readQuestion(words: PageWords, form: HTMLFormElement): Question | string {
  const { needsMin, needsMax } = words.page.explore;
  const min = readNumber(words, 'min', textOf(form, 'min')) ?? needsMin;
  const max = readNumber(words, 'max', textOf(form, 'max')) ?? needsMax;
  const budget = readNumber(words, 'guesses', textOf(form, 'guesses'), BUDGETS);
  if (typeof min === 'string') return min;
  if (typeof max === 'string') return max;
  return typeof budget === 'string' ? budget : { range: rangeBetween(min, max), budget };
}
