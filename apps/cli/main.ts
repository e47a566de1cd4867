import { Module } from 'node:module';

// From version 22, Node can keep compiled code from one run to the next, for whatever is loaded after this line.
(Module as { enableCompileCache?(): unknown }).enableCompileCache?.();

import('./program.ts').then(async ({ run }) => {
  const status = await run(process.argv.slice(2));
  process.exitCode ??= status;
});
