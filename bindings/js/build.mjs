// Bundles the package into FOLDER/package/dist, and the example into FOLDER/range.html: node build.mjs FOLDER GZIPPED_WASM
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { buildSync } = createRequire(here('../../web/'))('esbuild');
const [folder, wasm] = process.argv.slice(2);
const options = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  alias: { 'loftwire.wasm': resolve(wasm) },
  loader: { '.gz': 'binary' },
  nodePaths: [here('../../web/node_modules')],
  tsconfigRaw: {},
  minifyWhitespace: true,
};

buildSync({ ...options, entryPoints: [here('src/index.ts')], outfile: join(folder, 'package/dist/index.js') });

const [script] = buildSync({
  ...options,
  entryPoints: [here('example/range.ts')],
  minify: true,
  write: false,
}).outputFiles;
const page = readFileSync(here('example/range.html'), 'utf8');
writeFileSync(
  join(folder, 'range.html'),
  page.replace('</script>', () => `${script.text}</script>`),
);
