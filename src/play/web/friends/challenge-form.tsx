import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { err, ok, type Result } from '../../../common/result.js';
import { WIDEST_RANGE } from '../../../core/engine/range.js';
import { challengeCode, challengeRules } from '../../game/challenge.js';
import { CHALLENGE_MODE } from '../../game/codes.js';
import { parseNumber } from '../../game/input/numbers.js';
import { BUDGETS } from '../../game/settings.js';
import type { PageWords } from '../../words/language.js';
import { describeOptionFault } from '../../words/problems.js';
import { digitsFor } from '../../words/typed.js';
import { Field, SecretEntry, textOf } from '../field.js';
import { readSettings } from '../play/setting-field.js';
import { randomText } from '../random.js';
import type { GameOnScreen } from '../use-game.js';
import { useGrouped, useNotice, useWords } from '../words.js';
import { TitleField } from './title-field.js';

export function ChallengeForm({ game: { go, stores } }: { game: GameOnScreen }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { friends: said, settings } = words.page;
  const [fault, setFault] = useNotice('');
  const [title, setTitle] = useState('');
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const made = challengeIn(words, event.currentTarget);
    if (!made.ok) {
      setFault(made.error);
      return;
    }
    stores.friends.noteSet(made.value, title);
    go({ screen: 'friends', shown: made.value });
  };
  return (
    <form class="card sheet" aria-labelledby="set" onSubmit={submit} noValidate>
      <h2 id="set">{said.set}</h2>
      <div class="fields">
        <Field setting="min" range={WIDEST_RANGE} placeholder={`${CHALLENGE_MODE.range.min}`} />
        <Field setting="max" range={WIDEST_RANGE} placeholder={`${CHALLENGE_MODE.range.max}`} />
        <Field setting="guesses" range={BUDGETS} placeholder={settings.justEnough} />
        <Field setting="name" range={null} />
        <TitleField onTitle={setTitle} />
      </div>
      <div class="entry wide">
        <SecretEntry name="secret" label={said.secret} action={said.make} />
      </div>
      <p role="alert" class="notice">
        {grouped(fault)}
      </p>
    </form>
  );
}

/** The challenge's code. A wrong field gives a sentence. */
function challengeIn(words: PageWords, form: HTMLFormElement): Result<string, string> {
  const chosen = readSettings(words, form, ['min', 'max', 'guesses', 'name']);
  if (!chosen.ok) return chosen;
  const rules = challengeRules(chosen.value);
  if (!rules.ok) {
    const label = words.page.settings.labels[rules.error.option];
    return err(words.problems.closed(describeOptionFault(words, label, rules.error)));
  }
  const { range } = rules.value;
  const secret = parseNumber(digitsFor(words, textOf(form, 'secret')), range);
  const code = secret.ok && challengeCode(rules.value, secret.value, randomText());
  return code ? ok(code) : err(words.friends.badSecret(range));
}
