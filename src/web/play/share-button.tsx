import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isChallenge } from '../../game/codes.js';
import { MAX_NAME_LENGTH, parseName, STORED_NAMES } from '../../game/input/names.js';
import type { GameResult } from '../../game/result.js';
import { nameInSentence } from '../../words/names.js';
import { textOf } from '../field.js';
import { useFocus } from '../focus.js';
import { QrCode } from '../qr-code.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { type SharedText, sharedTextOf, sharesResult } from './shared-text.js';

type Step = 'closed' | 'naming' | 'copied' | 'cannotCopy';

/** Share, or Hand in for a challenge. Nothing is copied until a result has its name. */
export function ShareButton({ result, game }: { result: GameResult; game: GameOnScreen }): VNode {
  const words = useWords();
  const { play, friends } = words.page;
  const [step, setStep] = useState<Step>('closed');
  const stored = game.stores.friends;
  const isNamed = sharesResult(game, result);
  const textToShare = (): SharedText => sharedTextOf(words, game, result, stored.name);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(textToShare().lines.join('\n'));
      setStep('copied');
    } catch {
      setStep('cannotCopy');
    }
  };
  const open = (): unknown =>
    isNamed && (stored.name === null || step === 'naming') ? setStep('naming') : copy();
  const saveName = (name: string): void => {
    stored.name = name;
    void copy();
  };
  return (
    <>
      <button type="button" class="soft" aria-expanded={step !== 'closed'} onClick={open}>
        {isChallenge(result.code) ? play.handIn : play.share}
      </button>
      {step === 'naming' && <NameForm save={saveName} />}
      {(step === 'copied' || step === 'cannotCopy') && (
        <Shared text={textToShare()} status={play[step]} hasQrCode={isNamed}>
          {isNamed && (
            <button type="button" class="soft" onClick={() => setStep('naming')}>
              {stored.name === null || stored.name === STORED_NAMES.unnamed
                ? friends.addName
                : friends.changeName(nameInSentence(words, stored.name))}
            </button>
          )}
        </Shared>
      )}
    </>
  );
}

function NameForm({ save }: { save: (name: string) => void }): VNode {
  const { play, friends } = useWords().page;
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    save(parseName(textOf(event.currentTarget, 'name')) ?? STORED_NAMES.unnamed);
  };
  return (
    <form class="entry wide naming" onSubmit={submit}>
      <label for="player">{friends.yourName}</label>
      <input
        ref={useFocus()}
        id="player"
        dir="auto"
        name="name"
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
      />
      <button type="submit" class="main">
        {play.next}
      </button>
    </form>
  );
}

interface SharedProps {
  readonly text: SharedText;
  readonly status: string;
  readonly hasQrCode: boolean;
  readonly children: VNode | false;
}

/** It takes the focus, which brings it into view and has its status read out. */
function Shared({ text: { lines, link }, status, hasQrCode, children }: SharedProps): VNode {
  const { play, friends } = useWords().page;
  return (
    <section ref={useFocus()} class="shared" tabIndex={-1} aria-labelledby="copying">
      <p id="copying">{status}</p>
      {hasQrCode && link && <QrCode link={link} label={friends.resultQr} />}
      <textarea
        readOnly
        dir="auto"
        aria-label={play.textToShare}
        rows={lines.length + 2}
        value={lines.join('\n')}
      />
      {children}
    </section>
  );
}
