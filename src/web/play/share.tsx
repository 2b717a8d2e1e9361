import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameResult } from '../../game/result.js';
import { describeShare } from '../../game/words/review.js';

export function Share({ result }: { result: GameResult }): VNode {
  const [status, setStatus] = useState('');
  const { code } = result;
  const lines = describeShare(result).map(({ text }) => text);
  if (code) lines.push(`Game code: ${code}`);
  // A file's address means nothing on another computer.
  if (code && location.protocol.startsWith('http'))
    lines.push(`${location.href.split('#')[0]}#${code}`);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(lines.join('\n'));
      setStatus('Copied. Paste it to a friend.');
    } catch {
      setStatus('This browser does not allow copying. Select the text and copy it yourself.');
    }
  };
  return (
    <>
      <button type="button" class="soft" onClick={copy}>
        Share
      </button>
      <div class="shared">
        <p role="status">{status}</p>
        {status ? (
          <textarea
            readOnly
            aria-label="Text to share"
            rows={lines.length + 1}
            value={lines.join('\n')}
          />
        ) : (
          code && (
            <p>
              Game code: <code>{code}</code>
            </p>
          )
        )}
      </div>
    </>
  );
}
