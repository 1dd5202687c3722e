import { join } from 'node:path';
import { filesIn } from './files.js';

/**
 * Makes an imported .wasm file a function that compiles a packed copy, which scripts/wasm/pack.js has written.
 * @type {import('esbuild').Plugin}
 */
export const embedWasm = {
  name: 'embed-wasm',
  setup(build) {
    // These then come first in a bundle that uses them. In its midst they would cost 1.7 kB more after gzip.
    build.initialOptions.inject = filesIn('build/wasm/generated', /\.packed\.js$/);
    build.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, `${path}.js`),
    }));
  },
};
