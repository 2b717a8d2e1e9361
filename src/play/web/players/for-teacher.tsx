import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseCode } from '../../game/codes.js';
import { readNumber, SecretEntry, textOf } from '../field.js';
import { useFocus } from '../focus.js';
import type { GameOnScreen } from '../use-game.js';
import { useNotice, useWords } from '../words.js';

interface ForTeacherProps {
  readonly game: GameOnScreen;
  /** The challenge whose secret opens it, if not the one that was last passed round. */
  readonly code?: string;
  readonly children: ComponentChildren;
}

/** On a shared device, what would give a secret away opens only for someone who knows it already. */
export function ForTeacher({ game: { stores, go }, code, children }: ForTeacherProps): VNode {
  const words = useWords();
  const said = words.page.players;
  const [isOpen, setOpen] = useState(false);
  const [fault, setFault] = useNotice('');
  const { sharedFor } = stores.friends;
  const parsed = parseCode(code ?? sharedFor ?? '');
  if (!sharedFor || !parsed.ok) return <>{children}</>;
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const typed = readNumber(words, 'max', textOf(event.currentTarget, 'key'));
    if (typed.ok && typed.value === parsed.deal.secret) setOpen(true);
    else setFault(said.wrongSecret);
    event.currentTarget.reset();
  };
  const stop = (): void => {
    stores.friends.sharedFor = null;
    go({ screen: 'friends' });
  };
  return isOpen ? (
    <Opened stop={stop}>{children}</Opened>
  ) : (
    <details class="card for-teacher">
      <summary>{said.forTeacher}</summary>
      <form class="entry wide" onSubmit={submit}>
        <SecretEntry name="key" label={said.typeSecret(code ?? sharedFor)} action={said.open} />
      </form>
      <p role="alert" class="notice">
        {fault}
      </p>
    </details>
  );
}

function Opened({ stop, children }: { stop: () => void; children: ComponentChildren }): VNode {
  return (
    <div ref={useFocus()} tabIndex={-1} class="friends">
      {children}
      <button type="button" class="soft" onClick={stop}>
        {useWords().page.players.stopSharing}
      </button>
    </div>
  );
}
