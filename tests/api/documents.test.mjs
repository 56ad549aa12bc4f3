import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Validator } from '@seriousme/openapi-schema-validator';
import { checkClientMessage, checkServerMessage, openApi, streamSchema } from './support/schemas.mjs';
import { CHIP, withServer } from './support/server.mjs';

test('openapi.json is valid OpenAPI 3.1, and its references resolve', async () => {
  const validator = new Validator();
  await validator.addSpecRef(structuredClone(streamSchema), 'stream.schema.json');
  assert.deepEqual(await validator.validate(structuredClone(openApi)), { valid: true });
  assert.equal(validator.version, '3.1');
});

test('the published schemas are open', () => {
  assert.doesNotMatch(JSON.stringify([openApi, streamSchema]), /"(additional|unevaluated)Properties":false/);
});

test('the checks refuse an undocumented field at any depth', () => {
  const play = checkClientMessage({ type: 'play', bay: '1', launch: CHIP });
  assert.throws(() => checkClientMessage({ ...play, launch: { ...CHIP, extra: 1 } }), /unevaluated/);
  assert.throws(() => checkServerMessage({ type: 'ok', extra: 1 }));
});

test(
  'the server serves the documents of the source folder',
  withServer({}, async (server) => {
    assert.deepEqual(await server.call('GET /api/v1/openapi.json', 200), openApi);
    assert.deepEqual(await server.call('GET /api/v1/stream.schema.json', 200), streamSchema);
  }),
);
