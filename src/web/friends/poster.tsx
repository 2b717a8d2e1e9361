import type { VNode } from 'preact';
import { parseCode } from '../../game/codes.js';
import { rulesFor } from '../../game/mode-rules.js';
import { MODES } from '../../game/modes.js';
import { describeSetter } from '../../words/names.js';
import { linkTo, type Place } from '../address.js';
import { useFocus } from '../focus.js';
import { QrCode } from '../qr-code.js';
import { useGrouped, useWords } from '../words.js';

/** For the projector: the way into a game, large, and nothing of its secret. */
export function Poster({ code, go }: { code: string; go: (place: Place) => void }): VNode | null {
  const grouped = useGrouped();
  const words = useWords();
  const { friends, page } = words;
  const heading = useFocus<HTMLHeadingElement>();
  const parsed = parseCode(code);
  if (!parsed.ok) return null;
  const { mode, settings, setter } = parsed.deal;
  const { range, budget } = rulesFor(MODES[mode], settings);
  const link = linkTo(code);
  return (
    <div class="card poster">
      {link && <QrCode link={link} label={page.friends.gameQr} />}
      <div class="sheet">
        <h1 ref={heading} data-first tabIndex={-1}>
          {describeSetter(words, setter)}
        </h1>
        <p>{grouped(friends.rules(range, budget))}</p>
        <p dir="ltr" class="code" translate={false}>
          {code}
        </p>
        <p class="quiet">{link ? friends.link(link) : page.friends.needsHost}</p>
        <button type="button" class="soft" onClick={() => go({ screen: 'friends' })}>
          {page.friends.collect}
        </button>
      </div>
    </div>
  );
}
