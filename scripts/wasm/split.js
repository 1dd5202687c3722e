// Cuts a module into parts with Binaryen's wasm-split, so that an import carries only the code that its calls
// can reach. The parts share the first one's memory and table, and no function or constant is in two.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shareConstants } from './constants.js';

const CALLEE = /(?<=\((?:return_)?call \$)\d+/g;
const NUMBER = /(?<=i\d\d\.const -?|offset=)\d+|0x[\da-f]{8}\b/g;

/** An address may be half of a 64-bit number, as in a `std::string_view`, or a lane of a vector. */
const wordsOf = (/** @type {string} */ number) =>
  [BigInt(number) & 0xffffffffn, BigInt(number) >> 32n].map(Number);

const FEATURES = ['simd', 'bulk-memory', 'sign-ext', 'mutable-globals', 'nontrapping-float-to-int'].map(
  (feature) => `--enable-${feature}`,
);

/**
 * @param {import('./module.js').Module} module
 * @param {string} binaryen
 */
export function split({ name, build, calls, laterParts, partOf, generated }, binaryen) {
  const whole = generated('.wasm');
  /** @type {(program: string, args: string[]) => string} */
  const tool = (program, args) =>
    execFileSync(join(binaryen, program), [whole, ...FEATURES, ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      stdio: 'pipe',
    });

  // Binaryen names a function by its place among those that are not imported, and the symbol map among all.
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(whole)));
  const offset = imported.filter(({ kind }) => kind === 'function').length;
  const symbols = Array.from(readFileSync(generated('.js.symbols'), 'utf8').matchAll(/^(\d+):(.*)$/gm));
  const bySymbol = new Map(symbols.map(([, index, symbol]) => [symbol, String(Number(index) - offset)]));
  const callsOf = (/** @type {string} */ part) =>
    calls
      .filter(({ file }) => partOf(file) === part)
      .flatMap((call) => bySymbol.get(`call_${call.name}`) ?? []);

  const text = tool('wasm-dis', []);
  const bodies = new Map(
    text
      .replace(/^ \(data .*/gm, '')
      .split(/^ \(func \$/m)
      .slice(1)
      .map((body) => [/^\d+/.exec(body)?.[0], body]),
  );
  /** @type {(caller: string, pattern: RegExp) => string[]} */
  const foundIn = (caller, pattern) => bodies.get(caller)?.match(pattern) ?? [];
  // Whatever is exported or in the table can be called at any time, but for the later parts' own calls.
  const laterCalls = laterParts.flatMap(callsOf);
  const entries = (text.match(/^ \((elem|export) .*/gm) ?? [])
    .flatMap(
      (line) => line.replace(/^ \(elem \S+|\((memory|table|global) \S+/g, '').match(/(?<=\$)\d+/g) ?? [],
    )
    .filter((entry) => !laterCalls.includes(entry));

  const placed = new Set();
  /** The functions that these can reach, and that no earlier part has. */
  const claim = (/** @type {string[]} */ roots) => {
    const reached = new Set(roots.filter((root) => !placed.has(root)));
    for (const caller of reached) {
      placed.add(caller);
      for (const callee of foundIn(caller, CALLEE)) if (!placed.has(callee)) reached.add(callee);
    }
    return [...reached];
  };
  const parts = ['first', ...laterParts].map((part, at) => ({
    part,
    functions: claim(at === 0 ? entries : callsOf(part)),
  }));
  const sections = parts.slice(1).map(({ part, functions }) => [part, ...functions].join('\n'));

  const manifest = join(build, `boundary/${name}.parts.txt`);
  writeFileSync(manifest, `${sections.join('\n\n')}\n`);
  tool('wasm-split', [
    '--multi-split',
    '--manifest',
    manifest,
    '--out-prefix',
    generated('.'),
    '-o',
    generated('.first.wasm'),
  ]);
  shareConstants(
    join(build, `boundary/${name}.map`),
    parts.map(({ part, functions }) => ({
      file: generated(`.${part}.wasm`),
      numbers: functions.flatMap((each) => foundIn(each, NUMBER)).flatMap(wordsOf),
    })),
  );
}
