// Run at a release, this adds the build's public names to public-names.txt. It removes none.
import { readFileSync, writeFileSync } from 'node:fs';
import { withServer } from '../api/support/server.mjs';
import { buildNames, NAMES_FILE, programNames } from './public-names.mjs';

await withServer({}, async (server) => {
  const recorded = readFileSync(NAMES_FILE, 'utf8').split('\n').filter(Boolean);
  const names = new Set([...recorded, ...(await programNames(server)), ...buildNames()]);
  writeFileSync(NAMES_FILE, `${[...names].sort().join('\n')}\n`);
})();
