import type { VNode } from 'preact';
import type { Scene } from '../scene.js';
import { useWords } from '../words.js';
import { speechFor, wordsOf } from './scene-words.js';

const LONG_HEADLINE = 18;

export function Speech({ scene }: { scene: Scene }): VNode {
  const words = useWords();
  const [headline, ...details] = speechFor(words, scene);
  const paragraphs = scene.aside ? [wordsOf(words, scene.aside)] : details;
  return (
    <div class="speech">
      <p
        id="headline"
        class={`headline ${headline.tone} ${headline.text.length > LONG_HEADLINE ? 'long' : ''}`}
      >
        {headline.text}
      </p>
      <div id="details" class="details">
        {paragraphs
          .filter((lines) => lines.length > 0)
          .map((lines, place) => (
            <p key={place}>
              {lines.map(({ text, tone }, place) => (
                <span key={place} class={tone}>
                  {`${text} `}
                </span>
              ))}
            </p>
          ))}
      </div>
    </div>
  );
}
