import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameResult } from '../../game/result.js';
import { describeShare } from '../../words/share.js';
import { linkTo } from '../address.js';
import { useWords } from '../words.js';

export function ShareButton({ result }: { result: GameResult }): VNode {
  const words = useWords();
  const { play } = words.page;
  const [status, setStatus] = useState('');
  const { code } = result;
  const lines = describeShare(words, result).map(({ text }) => text);
  const link = code && linkTo(code);
  if (code) lines.push(words.game.gameCode(code));
  if (link) lines.push(link);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(lines.join('\n'));
      setStatus(play.copied);
    } catch {
      setStatus(play.cannotCopy);
    }
  };
  return (
    <>
      <button type="button" class="soft" onClick={copy}>
        {play.share}
      </button>
      <div class="shared">
        <p role="status">{status}</p>
        {status ? (
          <textarea
            readOnly
            aria-label={play.textToShare}
            rows={lines.length + 1}
            value={lines.join('\n')}
          />
        ) : (
          code && <p>{words.game.gameCode(code)}</p>
        )}
      </div>
    </>
  );
}
