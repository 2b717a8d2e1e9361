import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.js';
import { MODE_WORDS } from '../../game/words/modes.js';
import { type Message, say } from '../../game/words/phrasing.js';
import { questionFor } from '../../game/words/prompts.js';
import type { Page } from '../page.js';
import { type Scene, wordsOf } from '../scene.js';

/** Which event gets the large type, the most newsworthy first. */
const LEADS: readonly GameEvent['type'][] = [
  'match-over',
  'lost',
  'hit',
  'guessed',
  'round-over',
  'miss',
  'round',
  'dealt',
  'goodbye',
];
const LONG_HEADLINE = 18;

export function Speech({ page }: { page: Page }): VNode {
  useAnswers(page);
  const { scene } = page.run;
  const [headline, ...details] = linesFor(scene);
  const aside = scene.aside && wordsOf(scene.aside);
  const shown = aside ?? (scene.view.result ? [...details, ...page.news] : details);
  return (
    <div class="speech">
      <p
        id="headline"
        class={`headline ${headline.tone} ${headline.text.length > LONG_HEADLINE ? 'long' : ''}`}
      >
        {headline.text}
      </p>
      <p id="details" class="details">
        {shown.map(({ text, tone }) => (
          <span key={text} class={tone}>
            {text}
            {/[.!?)]$/.test(text) ? ' ' : '. '}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Redraws as soon as a guess is answered, ahead of the rest of the screen. */
function useAnswers(page: Page): void {
  const [, setScene] = useState(page.run.scene);
  useLayoutEffect(() => {
    page.redrawAnswer = () => setScene(page.run.scene);
    return () => {
      page.redrawAnswer = null;
    };
  }, [page]);
}

function linesFor({ view, moved, isHandingOver }: Scene): [Message, ...Message[]] {
  const { prompt, mode } = view;
  if (isHandingOver) return [say('The secret is set.'), say('Now hand over to Player 2.')];
  // The rules have a place of their own, and so has the game's code.
  const wordsOfAll = (events: readonly GameEvent[]): Message[] =>
    events
      .filter((event) => event.type !== 'welcome')
      .flatMap(wordsOf)
      .filter(({ tone }) => tone !== 'quiet');
  if (prompt?.kind === 'answer') return [say(questionFor(prompt)), ...wordsOfAll(moved)];

  const lead = LEADS.flatMap((type) => moved.filter((event) => event.type === type))[0];
  const [first, ...rest] = lead ? wordsOf(lead) : [];
  if (!lead || !first) {
    const [rule = ''] = MODE_WORDS[mode].rules;
    return [say(MODE_WORDS[mode].summary), say(rule), ...wordsOfAll(moved)];
  }
  if (lead.type === 'miss' && lead.byComputer) {
    return [
      say(
        wordsOfAll(moved)
          .map(({ text }) => text)
          .join(' '),
        first.tone,
      ),
      say('Your turn.'),
    ];
  }
  // At the end of a round, what was wrong with the last guess is old news.
  const oldNews = lead.type === 'miss' ? ['miss'] : [lead.type, 'miss', 'ruled-out', 'clamped'];
  const others = wordsOfAll(moved.filter((event) => !oldNews.includes(event.type)));
  const [, opening = first.text, remainder] = /^(.*?[.!]) (?!\.)(.*)$/.exec(first.text) ?? [];
  // A winner's name may hold a full stop, so good news is never split.
  if (first.tone === 'good' || !remainder) return [first, ...rest, ...others];
  return [say(opening, first.tone), say(remainder), ...rest, ...others];
}
