// node build.mjs [OUTDIR [DOCS]] writes index.html, app.js, app.css, icon.svg and manual.html, and each again as NAME.gz.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { renderManual } from './manual/render.mjs';

const root = fileURLToPath(new URL('.', import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, 'dist'));

/** The licences of bundled packages, as a comment for the file that holds them. */
async function notices(...packages) {
  const texts = packages.map(
    async (name) => `${name}\n\n${await readFile(join(root, 'node_modules', name, 'LICENSE'))}`,
  );
  return `/*!\n${(await Promise.all(texts)).join('\n')}*/`;
}

async function emit(name, contents) {
  await writeFile(join(outdir, name), contents);
  await writeFile(join(outdir, `${name}.gz`), gzipSync(contents, { level: 9 }));
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { app: 'src/main.tsx' },
  outdir,
  write: false,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome100', 'firefox100', 'safari15.4'],
  loader: { '.woff2': 'dataurl' },
  footer: {
    js: await notices(
      'three',
      'preact',
      '@preact/signals',
      '@preact/signals-core',
      'd3-array',
      'd3-color',
      'd3-format',
      'd3-interpolate',
      'd3-path',
      'd3-scale',
      'd3-shape',
    ),
    css: await notices('@fontsource/barlow'),
  },
});

await mkdir(outdir, { recursive: true });
for (const file of outputFiles) await emit(basename(file.path), file.contents);
for (const name of ['index.html', 'icon.svg']) await emit(name, await readFile(join(root, 'src', name)));
await emit('manual.html', renderManual(process.argv[3] ?? join(root, '../docs')));
