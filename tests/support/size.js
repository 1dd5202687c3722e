import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../../scripts/lib/paths.js';

/** The bytes that a program adds to a site: all of it bundled, minified and gzipped, WebAssembly included. */
async function bundledSize(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    // The project's tsconfig.json would lead 'flagfall' to the source, and not to the built package.
    tsconfigRaw: '{}',
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}

export const importSize = (...specifiers) =>
  bundledSize(specifiers.map((specifier) => `export * from '${specifier}';`).join(''));

const whole = (name, budget) => [name, budget, () => importSize(name)];
const beyondCore = (name, budget) => [
  `${name}, beyond flagfall`,
  budget,
  async () => (await importSize('flagfall', name)) - (await importSize('flagfall')),
];
const script = (name, budget) => [
  name,
  budget,
  () => gzipSync(readFileSync(join(root, 'dist', name))).length,
];

/** The imports that miss their budgets, and the sizes in kB past which they may not grow. */
export const CEILINGS = {
  flagfall: 129,
  'flagfall/elements': 183,
  'flagfall-elements.js': 183,
};

/** Each import, its budget in kB, and how to measure it. */
export const BUDGETS = [
  ['{ Position } from flagfall', 50, () => bundledSize("export { Position } from 'flagfall';")],
  whole('flagfall', 110),
  whole('flagfall/elements/board', 68),
  whole('flagfall/elements', 155),
  script('flagfall-elements.js', 155),
  whole('flagfall/chess.js', 35),
  whole('flagfall/diagram', 12),
  beyondCore('flagfall/opponent', 30),
  beyondCore('flagfall/live', 10),
  ...['de', 'es', 'fr'].map((tag) => [
    `flagfall/locales/${tag}`,
    10,
    () => bundledSize(`export { default } from 'flagfall/locales/${tag}';`),
  ]),
];
