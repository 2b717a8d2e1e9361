import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Range, rangeBetween, WIDEST_RANGE } from '../../engine/range.js';
import { DEFAULT_MODE } from '../../game/modes.js';
import { BUDGETS } from '../../game/settings.js';
import { percent, span } from '../../game/words/phrasing.js';
import { describeRace, describeSolution } from '../../game/words/solution.js';
import { halvingSteps, type Solution, solve } from '../../strategy/solver.js';
import { Field, readNumber, textOf } from '../field.js';
import { useFocus } from '../focus.js';
import { across } from '../play/zoom.js';

interface Question {
  readonly range: Range;
  readonly budget?: number;
}

export function ExploreScreen(): VNode {
  const [{ range, budget }, setQuestion] = useState<Question>({ range: DEFAULT_MODE.range });
  const [fault, setFault] = useState('');
  const update = ({ currentTarget }: { currentTarget: HTMLFormElement }): void => {
    const question = readQuestion(currentTarget);
    setFault(typeof question === 'string' ? question : '');
    if (typeof question !== 'string') setQuestion(question);
  };
  const solution = solve(range, budget);
  return (
    <div class="columns">
      <div class="card sheet">
        <h1 ref={useFocus()} data-first tabIndex={-1}>
          Explore the best play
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
            ['Guesses for a sure win', solution.guessesNeeded],
            ['Best chance', percent(solution.winChance)],
            ['Average guesses', Number(solution.averageGuesses.toFixed(3))],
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
            <b>Best first: {span(solution.best)}</b>
            <span>{range.max}</span>
          </p>
        </div>
        <p role="status">{describeSolution(range, solution).join(' ')}</p>
      </div>
      <Race solution={solution} />
    </div>
  );
}

function Race({ solution }: { solution: Solution }): VNode {
  const { count } = solution;
  const steps = halvingSteps(count).map((halving, made) => ({
    made,
    halving,
    counting: count - made,
  }));
  const cell = (left: number, kind: string): VNode => (
    <td>
      {left}
      <i class={`bar ${kind}`} style={{ '--size': left / count }} />
    </td>
  );
  return (
    <section class="card sheet" aria-labelledby="race">
      <h2 id="race">Numbers still possible, at worst</h2>
      <table class={`race ${`${count}`.length > 9 ? 'dense' : ''}`}>
        <thead>
          <tr>
            <th scope="col" class="made">
              Guesses
            </th>
            <th scope="col">Halving</th>
            <th scope="col">Counting up</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ made, halving, counting }) => (
            <tr key={made}>
              <th scope="row">{made}</th>
              {cell(halving, '')}
              {cell(counting, 'slow')}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{describeRace(solution)}</p>
    </section>
  );
}

function readQuestion(form: HTMLFormElement): Question | string {
  const min = readNumber('min', textOf(form, 'min')) ?? 'Type a lower bound.';
  const max = readNumber('max', textOf(form, 'max')) ?? 'Type an upper bound.';
  const budget = readNumber('guesses', textOf(form, 'guesses'), BUDGETS);
  if (typeof min === 'string') return min;
  if (typeof max === 'string') return max;
  return typeof budget === 'string' ? budget : { range: rangeBetween(min, max), budget };
}
