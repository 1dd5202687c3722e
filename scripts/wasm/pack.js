// Writes, beside each part of a module, the JavaScript that holds it packed and compiles it.
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { writeGenerated } from './module.js';

/** @param {import('./module.js').Module} module */
export function pack({ build, laterParts, generated }) {
  const endings = laterParts.length > 0 ? ['first', ...laterParts].map((part) => `.${part}.wasm`) : ['.wasm'];
  const files = endings.map(generated);
  const lines = execFileSync(process.execPath, [join(build, 'generated/pack.cjs'), ...files], {
    encoding: 'utf8',
  }).split('\n');
  const own = `import { partCompiler } from '../../../packing/unpack.js';
export const compile = partCompiler(${files.length});`;
  const shared = `import { compile } from './${basename(files[0] ?? '')}.js';`;
  for (const [at, file] of files.entries()) {
    writeGenerated(`${file}.js`, `${at === 0 ? own : shared}\nexport default () => compile(${lines[at]});`);
  }
}
