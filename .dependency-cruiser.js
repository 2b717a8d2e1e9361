// Imports point one way: engine ← strategy ← game ← terminal, web. Check stands beside game.
const MAY_IMPORT = {
  engine: [],
  strategy: ['engine'],
  game: ['engine', 'strategy'],
  check: ['engine', 'strategy'],
  terminal: ['engine', 'strategy', 'game', 'check'],
  web: ['engine', 'strategy', 'game'],
};

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^(src|test)/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
    })),
    {
      name: 'library-has-no-io',
      severity: 'error',
      from: { path: '^src/(index.ts|engine|strategy|game)' },
      to: { pathNot: '^src/(engine|strategy|game)/|^node_modules/(@noble/hashes|valibot)/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
