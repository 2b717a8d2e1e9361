import type { ComponentProps, VNode } from 'preact';
import type { GameResult } from '../../game/result.js';
import { identityOf } from '../../game/saved.js';
import type { Prompt } from '../../game/view.js';
import { questionFor } from '../../words/prompts.js';
import { inputModeFor } from '../field.js';
import { useFocus } from '../focus.js';
import { isHeld, isPaused } from '../playback.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { Entry, NextRound } from './entry.js';
import { ShareButton } from './share-button.js';
import { useEnterGuard } from './stray-input.js';

/** Each control sends the text that a terminal player would type. */
export function Controls({ game }: { game: GameOnScreen }): VNode | null {
  const words = useWords();
  const press = (line: string): void => game.act({ type: 'line', line });
  const { playback, saved } = game.kept;
  const { view, aside, isHandingOver } = playback.scene;
  const { board, result } = view;
  // While the computer moves, the field stays, and with it the focus.
  const prompt: Prompt | null = view.prompt ?? (board && { kind: 'guess', range: board.range });
  if (!prompt) return null;
  if (isHandingOver) return <TakeOver act={game.act} />;
  if (isHeld(playback)) return <NextRound act={game.act} />;
  if (prompt.kind === 'answer') return <Answers press={press} />;
  if (prompt.kind === 'again' && result) {
    const { record = result, isSaved = true } = game.stores.history.find(identityOf(saved)) ?? {};
    return <Again press={press} prompt={prompt} result={record} isSaved={isSaved} />;
  }
  // A new element for each kind of question, so that no undo can bring a secret back.
  return (
    <Entry
      key={prompt.kind}
      kind={prompt.kind}
      question={questionFor(words, prompt)}
      inputMode={inputModeFor('range' in prompt ? prompt.range : null)}
      isRefused={aside?.type === 'refused'}
      isPaused={isPaused(playback)}
      warnsOfHint={aside?.type === 'hint-warning'}
      canAbandon={!!board && board.rounds > 1}
      act={game.act}
    />
  );
}

/** The button that takes the focus when its controls appear. */
function FirstButton(props: ComponentProps<'button'>): VNode {
  return <button ref={useFocus()} data-first type="button" class="main" {...props} />;
}

function TakeOver({ act }: { act: GameOnScreen['act'] }): VNode {
  return (
    <div class="actions">
      <FirstButton onClick={() => act({ type: 'move-on' })}>
        {useWords().page.play.takeOver}
      </FirstButton>
    </div>
  );
}

type Press = (line: string) => void;

function Answers({ press }: { press: Press }): VNode {
  const { play } = useWords().page;
  return (
    <div class="answers">
      <button type="button" class="big high" onClick={() => press('lower')}>
        {play.lower}
      </button>
      <FirstButton class="big main" onClick={() => press('yes')} onKeyDown={useEnterGuard()}>
        {play.yes}
      </FirstButton>
      <button type="button" class="big low" onClick={() => press('higher')}>
        {play.higher}
      </button>
      <button type="button" class="soft" onClick={() => press('undo')}>
        {play.undo}
      </button>
    </div>
  );
}

interface AgainProps {
  readonly press: Press;
  readonly prompt: Extract<Prompt, { kind: 'again' }>;
  readonly result: GameResult;
  readonly isSaved: boolean;
}

function Again({ press, prompt, result, isSaved }: AgainProps): VNode {
  const { play, daily } = useWords().page;
  return (
    <div class="actions">
      {!isSaved && <p class="notice unsaved">{play.notSaved}</p>}
      <FirstButton onClick={() => press('yes')} onKeyDown={useEnterGuard()}>
        {prompt.practice ? daily.practice : play.again}
      </FirstButton>
      {prompt.canReset && (
        <button type="button" class="soft" onClick={() => press('reset')}>
          {play.newRange}
        </button>
      )}
      <button type="button" class="soft" data-harmless onClick={() => press('review')}>
        {play.review}
      </button>
      <ShareButton result={result} />
    </div>
  );
}
