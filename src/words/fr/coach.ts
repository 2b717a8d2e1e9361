import type { Range } from '../../engine/range.js';
import { MOST_STARS } from '../../game/stars.js';
import type { Shortfall, Slip, Split } from '../facts.js';
import type { Words } from '../language.js';
import { counted, guesses, percent, span } from './numbers.js';

type Coach = Words['coach'];

const numbers = (count: number): string => counted(count, 'nombre');
const choice = (best: Range): string =>
  best.min === best.max ? 'C’est le meilleur coup' : `Les meilleurs coups vont ${span(best)}`;
const sure = (tries: number): string => `tu peux gagner à coup sûr en ${guesses(tries)} au maximum`;
const cover = ({ budget, covered }: Shortfall): string =>
  budget === 0
    ? 'c’était ton dernier essai'
    : `${guesses(budget)} ne ${budget === 1 ? 'suffit' : 'suffisent'} que pour ${numbers(covered)}`;
const cost = (slip: Slip): string =>
  `proposer ${slip.guess} au tour ${slip.turn} risquait de laisser ${numbers(slip.count)}, et ${cover(slip)}`;
const ifMissed = ({ most, middle, fewest }: Split): string =>
  `Sinon, il pouvait rester ${numbers(most)}, alors que ${middle} en laisse ${fewest} au maximum.`;

const hint: Coach['hint'] = {
  compare: (guess) =>
    `Indice : compare ton nombre à ${guess}. Si le tien est plus grand, réponds « plus ». S’il est plus petit, réponds « moins ». Si c’est le même, réponds « oui ».`,
  try: (guess) => `Indice : essaie ${guess}.`,
  onlyOne: 'C’est le seul nombre encore possible.',
  duel: 'C’est le meilleur coup contre un robot malin, car la réponse l’aide autant que toi.',
  sureDespiteLie: (best, tries) => `${choice(best)} : même si je mens, ${sure(tries)}.`,
  unsureAgainstLiar: (count) =>
    `Tu ne peux plus gagner à coup sûr, mais c’est ce coup qui fait le tri le plus vite parmi les ${numbers(count)}.`,
  sure: (best, count, tries) =>
    `${choice(best)} : sur ${numbers(count)} possibles, il en restera si peu que ${sure(tries)}.`,
  anyIsSure: (best, tries) => `Tous les nombres ${span(best)} conviennent : ${sure(tries)}.`,
  hopeless: (count) =>
    `Il n’est plus possible de gagner : ${numbers(count)}, c’est trop. Au moins, ce coup les partage en deux.`,
  anyWillDo: (best, chance) =>
    `Tous les nombres ${span(best)} se valent : tu as ${percent(chance)} de chances de gagner.`,
  bestChance: (best, count, chance) =>
    `${choice(best)} : avec ${numbers(count)} possibles, tu gardes toutes tes chances de gagner, soit ${percent(chance)}.`,
};

const verdict: Coach['verdict'] = {
  perfect: 'Partie parfaite : tous tes coups étaient parmi les meilleurs.',
  perfectAndLucky: (count) =>
    `Partie parfaite, avec de la chance en plus : il restait encore ${numbers(count)}.`,
  luckyHit: (count) => `Quel coup de chance ! Il restait encore ${numbers(count)}.`,
  luckyRisk: ({ guess, turn, count }) =>
    `Tu as pris un risque et il a payé : proposer ${guess} au tour ${turn} risquait de laisser ${numbers(count)}.`,
  safeWithSpare:
    'Bien joué : tu n’as jamais mis la victoire en danger, et tu avais même un essai en réserve.',
  safe: 'Bien joué : tu n’as jamais mis la victoire en danger.',
  badLuck: 'C’est juste de la malchance : personne n’aurait pu faire mieux.',
  keepToWhatIsLeft: (slip) =>
    `La prochaine fois, choisis parmi les nombres qui restent : ${cost(slip)}.`,
  stayNearTheMiddle: (slip) =>
    `La prochaine fois, vise plus près du milieu des nombres qui restent : ${cost(slip)}.`,
  cornered: 'Partie parfaite : tu m’as coincé, et la chance n’y est pour rien.',
  escaped: (slip) =>
    `En proposant ${slip.guess} au tour ${slip.turn}, tu m’as laissé filer : il restait ${numbers(slip.count)}, et ${cover(slip)}.`,
  unwinnable: (start) =>
    `Personne ne pouvait gagner : il y avait ${numbers(start.count)}, et ${cover(start)}.`,
  lostToLiar: 'Un mensonge est difficile à repérer, mais en faisant attention on gagne toujours.',
  pastTheLie: 'Mon mensonge ne t’a pas empêché de gagner !',
  allTrue: 'Cette fois, toutes les réponses étaient vraies.',
  duel: (yours, computers) =>
    `Tu as trouvé ${numbers(yours)} et le robot en a trouvé ${computers}. À ce jeu, la chance compte plus que la réflexion.`,
  hosting: 'Ce n’est pas de la magie : je propose toujours le milieu de ce qui reste.',
};

const review: Coach['review'] = {
  answers: { 'too-high': 'c’est moins', 'too-low': 'c’est plus', correct: 'trouvé' },
  lie: (answer) => `${answer} (le mensonge)`,
  grades: {
    best: 'parfait',
    fine: 'bien',
    mistake: 'erreur',
    wasted: 'inutile',
    lucky: 'coup de chance',
  },
  headings: {
    round: 'Manche',
    turn: 'Tour',
    who: 'Qui',
    range: 'Il restait',
    guess: 'Coup',
    answer: 'Réponse',
    best: 'Meilleur coup',
    before: 'Avant',
    after: 'Après',
    grade: 'Note',
  },
  turn: (turn) => `Tour ${turn}`,
  turnInRound: (round, turn, name) => `Manche ${round}, tour ${turn}, ${name}`,
  move: (turn, range, guess, answer) =>
    `${turn} : nombres restants ${range}, nombre proposé ${guess}, ${answer}.`,
  didThis: (turn, sentence) => `${turn} : ${sentence}`,
  best: (best) => `Meilleur coup : ${best}.`,
  chance: (before, after) => `Chances : ${before}, puis ${after}.`,
  grade: (grade) => `Note : ${grade}.`,
  notes: {
    odds: 'Les pourcentages sont tes meilleures chances de gagner, avant et après le choix de chaque coup.',
    'all-or-nothing': 'Contre moi, la victoire est soit certaine, soit impossible.',
    liar: 'Il n’y a pas de notes contre un menteur. Les meilleurs coups sont ceux qui assurent la victoire le plus tôt.',
    duel: 'Il n’y a pas de notes ici : un coup qui t’aide aide aussi le robot.',
    hosting: 'Il n’y a pas de notes ici : c’est moi qui devinais.',
  },
  meanings: {
    best: 'parfait : aucun coup n’était meilleur',
    fine: 'bien : ce coup fait gagner aussi souvent, mais moins vite',
    mistake: 'erreur : ce coup a réduit tes chances de gagner',
    wasted: 'inutile : ce nombre ne pouvait pas être le bon',
    lucky: 'coup de chance : un pari qui a réussi',
  },
  meaningsAgainstAdversary: {
    fine: 'bien : ce coup n’a pas changé le gagnant, mais a éliminé moins de nombres',
    mistake: 'erreur : ce coup a laissé échapper une victoire certaine',
  },
};

const turns: Coach['turns'] = {
  halved: (guess, count, most) =>
    `${guess} partage ${numbers(count)} en deux. Il en reste ${most} au maximum.`,
  asGood: ({ guess, most }) =>
    `${guess} laisse ${numbers(most)} au maximum. Ici, c’est aussi bien que le milieu.`,
  lopsided: ({ guess, most, middle, fewest }) =>
    `Avec ${guess}, il risquait de rester ${numbers(most)}. Avec ${middle}, il en reste ${fewest} au maximum.`,
  wasted: (guess, count) =>
    `${guess} ne pouvait pas être le bon, donc il restait toujours ${numbers(count)}.`,
  onlyOne: (guess) => `${guess} était le seul nombre qui restait.`,
  found: (guess, count) => `${guess} était le bon, parmi ${numbers(count)}.`,
  foundOffCentre: (split) => `${split.guess} était le bon ! ${ifMissed(split)}`,
  lucky: (split) => `${split.guess} était un coup de chance ! ${ifMissed(split)}`,
  left: (guess, left, count) => `${guess} a laissé ${numbers(left)} sur ${count}.`,
  leftByLiar: (guess, left) => `Après ${guess}, il restait ${numbers(left)} en jeu.`,
  theLie: 'Cette réponse était le mensonge.',
};

const starCost: Coach['starCost'] = {
  offCentre: (turn, guess, middle) =>
    `Proposer ${guess} au tour ${turn} t’a coûté une étoile. Le milieu était ${middle}.`,
  wasted: (turn, guess) =>
    `Proposer ${guess} au tour ${turn} t’a coûté une étoile. Ce nombre ne pouvait pas être le bon.`,
};

const levels: Coach['levels'] = {
  name: (number) => `Niveau ${number}`,
  advice: [
    'Commence par le milieu : la réponse te dira quelle moitié garder.',
    'Après chaque réponse, choisis le milieu des nombres qui restent.',
    'Chaque coup au milieu élimine la moitié des nombres.',
    'Tu as juste assez d’essais, alors trouve le milieu exact à chaque fois.',
    'Sept essais suffisent pour cent nombres, si tu coupes toujours en deux.',
    'Pour trouver le milieu, additionne les deux bouts et divise par deux.',
    'Avec des nombres négatifs, c’est pareil : vise le milieu, et commence par zéro.',
    'Pour mille nombres, il ne faut que trois essais de plus que pour cent.',
    'Coupe un million de nombres en deux vingt fois, et il n’en reste qu’un.',
    'Je me cache toujours là où il reste le plus de nombres, alors fais deux parts égales.',
    'Contre moi, la chance ne sert à rien, mais en coupant en deux tu me coinces toujours.',
    'Une réponse peut être fausse, alors n’élimine un nombre que si deux réponses sont d’accord.',
  ],
};

const solution: Coach['solution'] = {
  size: ({ min, max }, count, needed) =>
    `De ${min} à ${max}, il y a ${numbers(count)}. Pour gagner à coup sûr, il faut ${guesses(needed)}.`,
  alwaysWins: (budget) => `Avec ${guesses(budget)}, la meilleure stratégie gagne toujours (100 %).`,
  finds: (budget, wins, chance) =>
    `Avec ${guesses(budget)}, la meilleure stratégie permet de trouver ${wins} de ces nombres, soit ${percent(chance)} de chances de gagner.`,
  average: (average) => `Il lui faut ${guesses(average)} en moyenne.`,
  averageWithLosses: (average) =>
    `Il lui faut ${guesses(average)} en moyenne, en comptant tous ceux des parties perdues.`,
  bestFirst: (guess) => `Le meilleur premier coup est ${guess}.`,
  bestFirsts: (best) => `Les meilleurs premiers coups vont ${span(best)} : ils se valent tous.`,
  raceTitle: 'Nombres encore possibles, dans le pire des cas',
  raceHeadings: { made: 'Essais', halving: 'Par moitiés', counting: 'Un par un' },
  raceRow: (made, halving, counting) =>
    `Après ${guesses(made)}, il en reste ${halving} en coupant en deux, et ${counting} en les essayant un par un.`,
  raceEnd: (halving, counting) =>
    `Dans le pire des cas, il faut ${guesses(halving)} en coupant en deux, et ${counting} en essayant les nombres un par un.`,
};

const stars = (count: number): string => `${counted(count, 'étoile')} sur ${MOST_STARS}`;

export const coach: Coach = { hint, verdict, review, turns, stars, starCost, levels, solution };
