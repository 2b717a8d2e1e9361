import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CodeFault } from '../game/codes.js';
import type { PageWords } from '../words/language.js';
import { dropStaleCode, findCode } from './address.js';
import { Header, type ScreenName } from './header.js';
import { useListener, useSteady } from './hooks.js';
import { Notices } from './notices.js';
import { LiveRegion } from './play/live-region.js';
import { PlayScreen } from './play/play-screen.js';
import { CodeScreen } from './screens/code-screen.js';
import { ExploreScreen } from './screens/explore-screen.js';
import { StatsScreen } from './screens/stats-screen.js';
import type { Stores } from './storage/stores.js';
import { useGame } from './use-game.js';
import { WordsContext } from './words.js';

export function App({ words, stores }: { words: PageWords; stores: Stores }): VNode {
  const game = useGame(stores);
  const [{ screen, fault }, show] = useState<{ screen: ScreenName; fault?: CodeFault }>({
    screen: 'play',
  });
  const { options, playback } = game;
  const codeInPlay = playback.hasFinished ? null : (options.code ?? null);
  const playCode = (text: string): void => {
    const found = findCode(text);
    if ('code' in found && found.code !== codeInPlay) game.start(found);
    show('code' in found ? { screen: 'play' } : { screen: 'code', ...found });
  };
  const followAddress = (): void => {
    if (location.hash.length > 1) playCode(location.hash);
  };
  const [isOpen, setOpen] = useState(false);
  useListener('hashchange', followAddress);
  useLayoutEffect(() => {
    if (!isOpen) followAddress();
    else if (!fault) dropStaleCode(codeInPlay);
    setOpen(true);
  }, [isOpen, fault, codeInPlay, options]);
  useLayoutEffect(() => {
    document.title = words.page.frame.title;
  }, [words]);
  return (
    <WordsContext.Provider value={words}>
      <Header
        screen={screen}
        storage={stores.local}
        onChoose={useSteady((name) => show({ screen: name }))}
      />
      <main>
        <LiveRegion game={game} />
        <Notices
          notices={[game.foundDamage && 'damaged', stores.local.hasFailed && 'not-saving']}
        />
        {screen === 'play' && <PlayScreen game={game} />}
        {screen === 'explore' && <ExploreScreen />}
        {screen === 'stats' && <StatsScreen history={stores.history} />}
        {screen === 'code' && (
          <CodeScreen fault={fault} onEnter={playCode} onLeave={() => show({ screen: 'play' })} />
        )}
      </main>
    </WordsContext.Provider>
  );
}
