// After a module is linked: cuts it into its parts, packs them, and writes its calls, types and English in TypeScript.
// CMake runs it: node finish.js <build folder> <module> <folder of Binaryen's programs>
import { readFileSync, writeFileSync } from 'node:fs';
import { root } from '../lib/paths.js';
import { main } from '../lib/run.js';
import { callWrapper, crossExport } from './calls.js';
import { Crossings } from './crossing.js';
import { camel } from './declarations.js';
import { catalogue, detailType, readMessages } from './messages.js';
import { openModule, writeGenerated } from './module.js';
import { pack } from './pack.js';
import { split } from './split.js';

const loaderOf = (/** @type {string} */ part) => camel(`load_${part}`);

/** @param {import('./module.js').Module} module */
function typescript(module) {
  const { name, declarations, calls, laterParts, partOf } = module;
  const crossings = new Crossings(declarations);
  // A kind that the linker dropped can never be said.
  const linked = readFileSync(module.generated('.wasm'));
  const messages = readMessages(crossings).filter(({ kind }) => linked.includes(kind));
  const english = Object.fromEntries(messages.map((message) => [message.kind, message.english]));
  writeFileSync(module.generated('.messages.json'), JSON.stringify(english, null, 2));
  const wordsOf = (/** @type {string | undefined} */ part) =>
    catalogue(messages.filter(({ file }) => partOf(file) === part));

  const loaders = laterParts.map(
    (part, at) => `import compile_${part} from './${name}.${part}.wasm';
let has_${part} = false;
export function ${loaderOf(part)}(): void {
  if (has_${part}) return;${at > 0 ? `\n  ${loaderOf(laterParts[at - 1] ?? '')}();` : ''}
  addPart(core, compile_${part});
  addMessages(${wordsOf(part)});
  has_${part} = true;
}`,
  );
  const wrappers = calls.map((call) => {
    const part = partOf(call.file);
    return callWrapper(crossings, call, part ? `${loaderOf(part)}();` : '');
  });
  for (const declaration of declarations) crossExport(crossings, declaration);
  const readFault = crossings.of(['flagfall::Error'], { scope: [], file: '', name: 'a call' }).read();

  const from = (/** @type {string} */ file) => `from '../../../bindings/${file}.js';`;
  const body = `/** A message as its kind and fields. */
export type Detail =${detailType(messages) || " { kind: '' }"};

${[...crossings.typescript.values()].join('\n')}

export const core = instantiate(loader, compile);
export const wire = new Wire(core);
addMessages(${wordsOf(undefined)});
core.wordDetail = (at: number) => wordForCore(wire, at);

${loaders.join('\n\n')}

const { call: callByNumber } = core;

function make(call: number): void {
  if (!wire.open(callByNumber(call))) throw errorOf(${readFault});
}

${wrappers.join('\n\n')}`;
  const used = (/** @type {string[]} */ names) =>
    names.filter((word) => new RegExp(`\\b${word}\\b`).test(body)).join(', ');
  return `import { ${used(['choiceArgument', 'objectArgument'])} } ${from('arguments')}
import { ${used(['SQUARES'])} } ${from('names')}
import { ${used(['addPart', 'instantiate'])} } ${from('runtime/instantiate')}
import { ${used(['addMessages', 'errorOf', 'readDetail', 'wordForCore'])} } ${from('runtime/messages')}
import { Wire } ${from('runtime/wire')}
import type { ${used(['Move', 'Square'])} } ${from('types')}
import loader from './${name}.js';
import compile from './${name}${laterParts.length > 0 ? '.first' : ''}.wasm';

${body}`;
}

await main(() => {
  const [build = root, name = '', binaryen = ''] = process.argv.slice(2);
  const module = openModule(build, name);
  if (module.laterParts.length > 0) split(module, binaryen);
  pack(module);
  writeGenerated(module.generated('.calls.ts'), typescript(module));
});
