import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from './paths.js';

/**
 * Makes an imported .wasm file a function that compiles a packed copy, which scripts/wasm/pack.js has written.
 * @type {import('esbuild').Plugin}
 */
export const embedWasm = {
  name: 'embed-wasm',
  setup(build) {
    build.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, `${path}.js`),
    }));
    build.onResolve({ filter: /^flagfall:unpacker$/ }, ({ path }) => ({ path, namespace: 'unpacker' }));
    build.onLoad({ filter: /./, namespace: 'unpacker' }, async () => ({
      contents: await readFile(join(root, 'build/wasm/generated/unpack.wasm')),
      loader: 'base64',
    }));
  },
};
