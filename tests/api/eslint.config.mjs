import { createRequire } from 'node:module';

// The linters are among the display's packages.
const js = createRequire(new URL('../../web/', import.meta.url))('@eslint/js');

export default [
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        Buffer: false,
        console: false,
        fetch: false,
        process: false,
        structuredClone: false,
        URL: false,
        URLSearchParams: false,
      },
    },
  },
];
