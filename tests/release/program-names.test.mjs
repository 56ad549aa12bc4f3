import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withServer } from '../api/support/server.mjs';
import { programNames, releasedNames } from './public-names.mjs';

test(
  'every released flag, setting, route and stream message is still there',
  withServer({}, async (server) => {
    const present = await programNames(server);
    const released = releasedNames('flag', 'setting', 'route', 'message', 'command');
    assert.deepEqual(
      released.filter((name) => !present.includes(name)),
      [],
    );
  }),
);
