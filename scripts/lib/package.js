import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { writeNotices } from './notices.js';
import { root } from './paths.js';

/** The entries that hold WebAssembly, by their names in dist/. */
export const ENTRIES = { flagfall: 'bindings/index.ts', chess: 'bindings/chessjs/index.ts' };

const FORMATS = /** @type {const} */ ([
  ['js', 'esm'],
  ['cjs', 'cjs'],
]);

export const BANNER = {
  js: '/*! Flagfall, MIT licence. See NOTICES.txt for the licences of the C++ runtime inside. */',
};

/**
 * Leaves the WebAssembly in a file of its own, which the host compiles ahead of time and gives as an import.
 * @param {string} name
 * @returns {import('esbuild').Plugin}
 */
export function separateWasm(name) {
  const file = `./${name}.wasm`;
  return {
    name: 'separate-wasm',
    setup(build) {
      build.onResolve({ filter: /\.wasm$/ }, ({ path, importer, resolveDir }) =>
        importer.endsWith('.wasm') ? { external: true } : { path: join(resolveDir, path) },
      );
      build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => {
        // It is not split, since every file that is imported would be uploaded, whether it was used or not.
        if (/\.(?!first)\w+\.wasm$/.test(path)) return { contents: 'export default () => undefined;' };
        await copyFile(path.replace('.first.', '.'), join(root, 'dist/precompiled', file));
        return { contents: `import compiled from '${file}'; export default () => compiled;` };
      });
    },
  };
}

/**
 * Bundles an entry in short lines, since Node prints the whole line on which an uncaught error was thrown.
 * Strings are left whole: breaking the WebAssembly's text would make it compress worse.
 * @param {import('esbuild').BuildOptions} options
 */
export async function writeEntry(options) {
  const { outputFiles = [] } = await bundle({ ...options, lineLimit: 400, write: false });
  for (const { path, text } of outputFiles) await writeFile(path, text.replace(/(?<!\\)\\\n/g, ''));
}

/** Writes each entry to dist/ as an ES module and as CommonJS, with the WebAssembly inside and beside it. */
export async function buildPackage() {
  await mkdir(join(root, 'dist/precompiled'), { recursive: true });
  for (const [name, entry] of Object.entries(ENTRIES)) {
    for (const [extension, format] of FORMATS) {
      const options = { entryPoints: [entry], banner: BANNER, format };
      await writeEntry({ ...options, outfile: `dist/${name}.${extension}` });
      await writeEntry({
        ...options,
        outfile: `dist/precompiled/${name}.${extension}`,
        plugins: [separateWasm(name)],
      });
    }
  }
  await writeNotices();
}
