import { coach } from './coach.js';
import { friends } from './friends.js';
import { game } from './game.js';
import { history } from './history.js';
import { modes } from './modes.js';
import { numbers } from './numbers.js';
import { page } from './page.js';
import { problems } from './problems.js';
import { terminal } from './terminal.js';

// Listed in full, since a spread would keep the bundler from dropping what a reader never loads.
export const shared = { numbers, modes, game, problems, coach, history };
export const forTerminal = { numbers, modes, game, problems, coach, history, friends, terminal };
export const forPage = { numbers, modes, game, problems, coach, history, friends, page };
