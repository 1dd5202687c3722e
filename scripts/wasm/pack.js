// Packs a module's parts as text, and writes beside each part the JavaScript that compiles it from there.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGenerated } from './module.js';

/** @param {import('./module.js').Module} module */
export function pack({ name, build, laterParts, generated }) {
  const endings = laterParts.length > 0 ? ['first', ...laterParts].map((part) => `.${part}.wasm`) : ['.wasm'];
  const program = join(build, 'generated/pack.cjs');
  const lines = execFileSync(process.execPath, [program, ...endings.map(generated)], { encoding: 'utf8' });
  const unpacker = readFileSync(join(build, 'generated/unpack.wasm'));
  const texts = lines.trim().split('\n');
  const constants = texts.map((text, at) => `export const ${name}Part${at} = ${text};`);
  writeGenerated(
    generated('.packed.js'),
    [...constants, `export const ${name}Unpacker = [${[...unpacker]}];`].join('\n'),
  );

  const own = `import { partCompiler } from '../../../packing/unpack.js';
export const compile = partCompiler(packed.${name}Unpacker, ${endings.length});`;
  const shared = `import { compile } from './${name}${endings[0]}.js';`;
  for (const [at, ending] of endings.entries()) {
    writeGenerated(
      generated(`${ending}.js`),
      `import * as packed from './${name}.packed.js';
${at === 0 ? own : shared}
export default () => compile(packed.${name}Part${at});`,
    );
  }
}
