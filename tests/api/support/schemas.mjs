import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

const load = (name) => JSON.parse(readFileSync(new URL(`../../../config/data/api/${name}`, import.meta.url), 'utf8'));
export const openApi = load('openapi.json');
export const streamSchema = load('stream.schema.json');

const close = (schema) => ({ ...schema, unevaluatedProperties: false });

/** A copy in which an undocumented field fails. Schemas are closed where they are used, so they can still be combined. */
function closed(document) {
  return JSON.parse(JSON.stringify(document), (key, value) => {
    if (key === 'properties') return Object.fromEntries(Object.entries(value).map(([name, of]) => [name, close(of)]));
    return ['items', 'schema', 'additionalProperties'].includes(key) && value !== true ? close(value) : value;
  });
}

const ajv = new Ajv({ strictTypes: false, keywords: Object.keys(openApi) });
ajv.addSchema(closed(streamSchema), 'stream.schema.json').addSchema(closed(openApi), 'openapi.json');

function check(validate, value) {
  if (!validate(value)) assert.fail(`${JSON.stringify(value).slice(0, 2000)}\n${JSON.stringify(validate.errors)}`);
  return value;
}

function messageCheck(name) {
  const validate = ajv.compile(close({ $ref: `stream.schema.json#/$defs/${name}` }));
  return (message) => check(validate, message);
}

export const checkServerMessage = messageCheck('server_message');
export const checkClientMessage = messageCheck('client_message');

const escaped = (key) => encodeURIComponent(key.replaceAll('/', '~1'));
const contentSchema = (pointer, type) => ajv.getSchema(`openapi.json${pointer}/content/${escaped(type)}/schema`);

/** Fails unless openapi.json describes the route, the status and the answer, and the request too if it succeeded. */
export function checkExchange({ method, path, body, status, type, answer }) {
  const [address, query] = path.split('?');
  const fits = (each) => RegExp(`^${each.replace('{id}', '[^/]+')}$`).test(address);
  // A literal path, such as games/preview, comes before a template that also fits.
  const route = address in openApi.paths ? address : Object.keys(openApi.paths).find(fits);
  const operation = openApi.paths[route]?.[method.toLowerCase()];
  const response = operation?.responses[status];
  assert.ok(response, `${method} ${path} has no documented ${status}`);
  const pointer = `#/paths/${escaped(route)}/${method.toLowerCase()}`;
  if (response.$ref || response.content) {
    check(contentSchema(response.$ref ?? `${pointer}/responses/${status}`, type), answer);
  } else {
    assert.equal(answer, '');
  }
  if (status >= 400) return;

  if (body) check(contentSchema(`${pointer}/requestBody`, Object.keys(operation.requestBody.content)[0]), body);
  const names = operation.parameters?.map(
    (each) => each.name ?? openApi.components.parameters[each.$ref.split('/').pop()].name,
  );
  for (const name of new URLSearchParams(query).keys()) assert.ok(names.includes(name), `${name} is undocumented`);
}
