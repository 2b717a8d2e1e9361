// Apart from the modes' rules, so that the command can tell a game from a tool at no cost.

export const MODE_NAMES = [
  'classic',
  'marathon',
  'custom',
  'hotseat',
  'numble',
  'reverse',
  'evil',
  'liar',
  'daily',
] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export function isModeName(word: string): word is ModeName {
  return MODE_NAMES.some((name) => name === word);
}
