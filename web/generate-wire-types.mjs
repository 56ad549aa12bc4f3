// Writes src/model/wire.generated.ts from the OpenAPI document and the stream's schema.
// With --check it writes nothing, and fails if that file is not what it would write.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import openApiToTypeScript, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';

const OUTPUT = fileURLToPath(new URL('src/model/wire.generated.ts', import.meta.url));
const HEADER = '// Generated from config/data/api/ by `npm run wire-types`. Change the schemas there, not this file.\n';

const load = async (name) => JSON.parse(await readFile(new URL(`../config/data/api/${name}`, import.meta.url), 'utf8'));

/** Returns a copy of a JSON document in which `change` has been applied to every object, innermost first. */
function mapObjects(document, change) {
  return JSON.parse(JSON.stringify(document), (_, value) => (value?.constructor === Object ? change(value) : value));
}

/** The generator reads one OpenAPI document, so the stream's definitions become components of it. */
function merge(openApi, stream) {
  const schemas = { ...openApi.components.schemas, ...stream.$defs };
  return mapObjects({ ...openApi, components: { ...openApi.components, schemas } }, (node) =>
    node.$ref ? { ...node, $ref: node.$ref.replace(/^.*#\/\$defs\//, '#/components/schemas/') } : node,
  );
}

/** The generator ignores a `required` that stands beside a `$ref`, so the schema referred to is copied in its place. */
function expandStricterReference(document, node) {
  if (!node.$ref || !node.required) return node;
  const { $ref, required, ...rest } = node;
  const [, ...keys] = $ref.split('/');
  const target = keys.reduce((parent, key) => parent[key], document);
  return { ...target, ...rest, required: [...(target.required ?? []), ...required] };
}

/** An array of a fixed length, such as a vector, becomes a tuple. */
function asTuple(node) {
  const { items, minItems, maxItems, ...rest } = node;
  return minItems && minItems === maxItems ? { ...rest, prefixItems: Array(minItems).fill(items) } : node;
}

/** The page reads every refusal in the same way, so an operation keeps only its successful answers. */
function withoutRefusals(node) {
  if (!node.operationId) return node;
  const successes = Object.entries(node.responses).filter(([status]) => status.startsWith('2'));
  return { ...node, responses: Object.fromEntries(successes) };
}

async function generate() {
  const merged = merge(await load('openapi.json'), await load('stream.schema.json'));
  const document = mapObjects(merged, (node) => withoutRefusals(asTuple(expandStricterReference(merged, node))));
  delete document.components.responses;
  const declarations = await openApiToTypeScript(document, { defaultNonNullable: false });
  const used = declarations.filter(({ name }) => !['paths', 'webhooks', '$defs'].includes(name?.text));
  return format(HEADER + astToString(used), { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT });
}

const types = await generate();
if (!process.argv.includes('--check')) {
  await writeFile(OUTPUT, types);
} else if (types !== (await readFile(OUTPUT, 'utf8'))) {
  console.error('web/src/model/wire.generated.ts is stale. Run `npm run wire-types` in web/, and commit the result.');
  process.exitCode = 1;
}
