import { startGame, step, viewOf } from '../dist/index.js';
import { report } from './measure.js';

const MATCHES = 10_000;

function playByHalving(opponent, seed) {
  let { game } = startGame({ mode: 'numble', name: 'Halver', opponent, seed });
  for (;;) {
    const { result, board } = viewOf(game);
    if (result) return board.players[1].score - board.players[0].score;
    const [{ min, max }] = board.possible;
    ({ game } = step(game, `${Math.floor((min + max) / 2)}`));
  }
}

/** Each level's lead in points over a player who halves, on the same seeded matches. */
export function measure() {
  for (const level of ['easy', 'normal', 'hard']) {
    const leads = Array.from({ length: MATCHES }, (_, seed) => playByHalving(level, `${seed}`));
    const mean = leads.reduce((sum, lead) => sum + lead) / MATCHES;
    const spread = Math.sqrt(leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / MATCHES);
    const share = (sign) =>
      `${((100 * leads.filter((lead) => Math.sign(lead) === sign).length) / MATCHES).toFixed(1)}%`;
    const detail = `deviation ${spread.toFixed(1)}; wins ${share(1)}, draws ${share(0)}, loses ${share(-1)}`;
    report(`Numble, ${level}: mean lead in a match`, mean, null, detail);
  }
}
