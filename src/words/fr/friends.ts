import type { TerminalWords } from '../language.js';
import { counted, figure, guesses, span } from './numbers.js';

export const friends: TerminalWords['friends'] = {
  secretPrompt: (range) => `Ton nombre secret (${span(range)})`,
  badSecret: ({ min, max }) => `Le secret doit être un nombre entier de ${min} à ${max}.`,
  rules: ({ min, max }, budget) => `Trouve le nombre de ${min} à ${max}, en ${guesses(budget)}.`,
  link: (link) => `Lien : ${link}`,
  resultCode: (code) => `Code du résultat : ${code}`,

  challenge: 'Défi',
  game: (title, range, code) => `${title}, ${span(range)} : ${code}`,
  headings: {
    code: 'Code de la partie',
    name: 'Prénom',
    stars: 'Étoiles',
    guesses: 'Essais',
    outcome: 'Résultat',
    notes: 'Remarques',
  },
  helped: 'avec indices',
  again: 'partie rejouée',
  notes: (notes) => notes.join(', '),
  chart: 'Nombre d’essais à la première partie, comparé à la meilleure stratégie',
  players: 'Joueurs',
  bestPlay: 'Meilleure stratégie',
  notWon: 'non trouvé',
  againstBest: (players, best) => `${players} (meilleure stratégie : ${figure(best)})`,
  none: 'Aucun code de résultat n’a été trouvé.',
  added: (count) => `J’ai ajouté ${counted(count, 'nouveau résultat', 'nouveaux résultats')}.`,
  damaged: (line, start) =>
    `Le code de la ligne ${line} (${start}…) est abîmé ou incomplet, et a été laissé de côté.`,
  newer: (line, start) =>
    `Le code de la ligne ${line} (${start}…) vient d’une version plus récente de hilo, et a été laissé de côté.`,
  moreDamaged: (count) =>
    `J’ai laissé de côté ${counted(count, 'autre code abîmé', 'autres codes abîmés')}.`,
  tooLong: (megabytes) => `Ce texte dépasse ${megabytes} Mo, il n’a donc pas été lu.`,
};
