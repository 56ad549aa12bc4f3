// Ways to pick a type out of those that are generated from the OpenAPI document and the stream's schema.
import type { components, operations } from './wire.generated';

/** The named schemas of both documents. */
export type Schemas = components['schemas'];

type JsonOf<Part> = Part extends { content: { 'application/json': infer Json } } ? Json : never;

/** The JSON that an operation answers with when it succeeds. */
export type AnswerOf<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][keyof operations[Id]['responses']]
>;

/** The JSON that an operation takes as its body. */
export type BodyOf<Id extends keyof operations> = JsonOf<NonNullable<operations[Id]['requestBody']>>;

/** The parameters that an operation takes in its query string. */
export type QueryOf<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;
