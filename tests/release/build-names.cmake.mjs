// This looks at the source and not at a binary, so scripts/test runs it for the release preset only.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildNames, releasedNames } from './public-names.mjs';

test('every released CMake option, layer and installed header is still there', () => {
  const present = buildNames(releasedNames('layer').map((name) => name.split(' ')[1]));
  assert.deepEqual(
    releasedNames('option', 'layer', 'header').filter((name) => !present.includes(name)),
    [],
  );
});
