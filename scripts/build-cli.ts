// Bundles the command line into dist/cli, as CommonJS because Node starts that fastest.
import { chmodSync } from 'node:fs';
import { build } from 'rolldown';

await build({
  input: { 'turn-undead': 'apps/cli/main.ts', 'string-width': 'string-width' },
  // A file of its own, since few runs need it and its patterns are slow to read.
  external: (id, importer) => id === 'string-width' && importer !== undefined,
  platform: 'node',
  // Commander asks for this to run subcommands that are programs of their own. We have none, and it is slow to load.
  resolve: { alias: { 'node:child_process': false }, mainFields: ['module', 'main'] },
  output: {
    dir: 'dist/cli',
    cleanDir: true,
    format: 'cjs',
    strict: true,
    exports: 'named',
    topLevelVar: true,
    paths: { 'string-width': './string-width.cjs' },
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    dynamicImportInCjs: false,
    postBanner: ({ name }) => (name === 'turn-undead' ? '#!/usr/bin/env node' : ''),
    minify: true,
    // Node reads and scans a file of plain ASCII faster.
    charset: 'ascii',
  },
});
chmodSync('dist/cli/turn-undead.cjs', 0o755);
