// Reads the names that other people's programs can rely on. Each is a line such as "setting air.altitude_m".
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runLoftwire } from '../api/support/server.mjs';

export const NAMES_FILE = new URL('public-names.txt', import.meta.url);
const SOURCE = fileURLToPath(new URL('../..', import.meta.url));

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The names of these kinds that some release has offered. */
export function releasedNames(...kinds) {
  const lines = readFileSync(NAMES_FILE, 'utf8').split('\n');
  return kinds.flatMap((kind) => {
    const names = lines.filter((line) => line.startsWith(`${kind} `));
    assert.ok(names.length > 0, `no ${kind} is recorded`);
    return names;
  });
}

/** The flags of a command, and of each command under it. */
async function flagNames(...command) {
  const [help] = (await runLoftwire(...command, '--help')).split(/^Examples?:/m);
  const [options, subcommands = ''] = help.split(/^Subcommands:/m);
  const flags = captures(options, /^ {2}(-\S+)/gm).flatMap((spellings) =>
    spellings.match(/(?<![\w-])--?[a-z][\w-]*/gi),
  );
  const names = flags.map((flag) => ['flag', ...command, flag].join(' '));
  for (const each of captures(subcommands, /^ {2}([a-z][a-z-]*) /gm))
    names.push(...(await flagNames(...command, each)));
  return names;
}

function settingNames(value, path = []) {
  if (value?.constructor !== Object) return [`setting ${path.join('.')}`];
  return Object.entries(value).flatMap(([key, inner]) => settingNames(inner, [...path, key]));
}

/** The flags, settings, routes and stream messages of the binary that this server runs. */
export async function programNames(server) {
  const { paths } = (await server.exchange('GET /api/v1/openapi.json')).answer;
  const { $defs } = (await server.exchange('GET /api/v1/stream.schema.json')).answer;
  const types = (kind, { oneOf }) => oneOf.map(({ $ref }) => `${kind} ${$ref.split('/').pop()}`);
  return [
    ...(await flagNames()),
    ...settingNames(JSON.parse(await runLoftwire('config', '--format', 'json'))),
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `route ${method.toUpperCase()} ${path}`),
    ),
    ...types('message', $defs.server_message),
    ...types('command', $defs.client_message),
  ];
}

/**
 * Configures the source in a temporary folder, and compiles nothing. Returns its CMake options and installed headers,
 * and its layers: those that it offers, and those of `layersToTry` that LOFTWIRE_TOP_LAYER still accepts.
 */
export function buildNames(layersToTry = []) {
  const folder = mkdtempSync(join(tmpdir(), 'loftwire-names-'));
  const configure = (option) =>
    execFileSync('cmake', ['-S', SOURCE, '-B', folder, '-G', 'Ninja', option], { stdio: 'pipe' });
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  try {
    configure('-DLOFTWIRE_TESTS=ON');
    const cache = read('CMakeCache.txt');
    const options = captures(cache, /^(LOFTWIRE_\w+):(?:BOOL|STRING|PATH)=/gm);
    const offered = captures(cache, /^LOFTWIRE_TOP_LAYER-STRINGS:INTERNAL=(.*)/gm).flatMap((list) => list.split(';'));
    const installs = read('packaging/cmake_install.cmake').matchAll(
      /\/include\/([^"]+)" TYPE FILE FILES "[^"]*\/([^"]+)"/g,
    );
    const headers = [...installs].map(([, destination, file]) => `${destination}/${file}`);
    const accepted = layersToTry.filter((layer) => !offered.includes(layer));
    // A layer that is no longer offered by name must still configure. If it does not, this throws with CMake's reason.
    for (const layer of accepted) configure(`-DLOFTWIRE_TOP_LAYER=${layer}`);
    return [
      ...options.map((option) => `option ${option}`),
      ...[...offered, ...accepted].map((layer) => `layer ${layer}`),
      ...headers.map((header) => `header ${header}`),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
