import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, parseName, STORED_NAMES } from '../../game/input/names.js';
import type { GameResult } from '../../game/result.js';
import { formatResult } from '../../game/result-codes.js';
import { identityOf } from '../../game/saved.js';
import { nameInSentence } from '../../words/names.js';
import { describeShare } from '../../words/share.js';
import { linkTo } from '../address.js';
import { textOf } from '../field.js';
import { focusMain } from '../focus.js';
import { QrCode } from '../qr-code.js';
import type { GameOnScreen } from '../use-game.js';
import { useNotice, useWords } from '../words.js';

/** A game from a code, or a daily, shares its result. Any other shares the game. */
export function ShareButton({
  result,
  game: { kept, stores },
}: {
  result: GameResult;
  game: GameOnScreen;
}): VNode {
  const words = useWords();
  const { play, friends } = words.page;
  const [status, setStatus] = useNotice('');
  const [name, setName] = useState(stores.friends.name);
  const [asksName, setAsksName] = useState(name === null);
  const { code } = result;
  const hasResult = code !== undefined && kept.saved.first !== undefined && kept.saved.dealt === 0;
  const first = hasResult ? stores.history.firstOf(code) : undefined;
  // An attempt that came by import is known by its record alone.
  const { id = identityOf(kept.saved) } =
    stores.history.find(identityOf(kept.saved))?.record ?? first ?? {};
  const again = first !== undefined && first.id !== id;
  const resultCode = hasResult ? formatResult(result, id, name ?? result.names[0], again) : null;
  const link = code && linkTo(resultCode ?? code);
  const codes = [
    code && words.game.gameCode(code),
    resultCode && words.friends.resultCode(resultCode),
  ];
  const lines = [
    ...describeShare(words, result, again).map(({ text }) => text),
    ...codes,
    link,
  ].filter(Boolean);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(lines.join('\n'));
      setStatus(play.copied);
    } catch {
      setStatus(play.cannotCopy);
    }
  };
  // Kept as it is typed, since Share may be pressed before Save.
  const keepName = (typed: string): void => {
    const given = parseName(typed) ?? STORED_NAMES.unnamed;
    stores.friends.name = given;
    setName(given);
  };
  const saveName = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    keepName(textOf(event.currentTarget, 'name'));
    setAsksName(false);
    focusMain();
  };
  return (
    <>
      <button type="button" class="soft" onClick={copy}>
        {play.share}
      </button>
      {resultCode && asksName && (
        <form class="entry wide naming" onSubmit={saveName}>
          <label for="player">{friends.yourName}</label>
          <input
            id="player"
            dir="auto"
            name="name"
            maxLength={MAX_NAME_LENGTH}
            autocomplete="nickname"
            onInput={(event) => keepName(event.currentTarget.value)}
          />
          <button type="submit" class="soft">
            {friends.saveName}
          </button>
        </form>
      )}
      <div class="shared">
        <p role="status">{status}</p>
        {resultCode && !asksName && link && <QrCode link={link} label={friends.resultQr} />}
        {resultCode && !asksName && name !== null && (
          <button type="button" class="soft" onClick={() => setAsksName(true)}>
            {name === STORED_NAMES.unnamed
              ? friends.addName
              : friends.changeName(nameInSentence(words, name))}
          </button>
        )}
        {status ? (
          <textarea
            readOnly
            aria-label={play.textToShare}
            rows={lines.length + 1}
            value={lines.join('\n')}
          />
        ) : (
          codes.map((line) => line && <p key={line}>{line}</p>)
        )}
      </div>
    </>
  );
}
