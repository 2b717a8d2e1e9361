import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageWords } from '../words/language.js';
import { focusMain } from './focus.js';
import { useWords } from './words.js';

type Notice = keyof PageWords['page']['frame']['notices'];

/** Shows the first notice that applies and has not been dismissed. */
export function Notices({ notices }: { notices: readonly (Notice | false)[] }): VNode {
  const { frame } = useWords().page;
  const [dismissed, setDismissed] = useState<readonly Notice[]>([]);
  const notice = notices.find((one) => one && !dismissed.includes(one));
  const dismiss = (seen: Notice): void => {
    focusMain();
    setDismissed([...dismissed, seen]);
  };
  return (
    <div role="alert" class="notices">
      {notice && (
        <p class="banner">
          {frame.notices[notice]}
          <button type="button" class="soft" onClick={() => dismiss(notice)}>
            {frame.dismiss}
          </button>
        </p>
      )}
    </div>
  );
}
