// Moves each constant that only a later part of a module uses, such as a text, into that part. wasm-split leaves
// them all in the first, where they would cost every import 4 kB gzipped.
import { readFileSync, writeFileSync } from 'node:fs';
import { dataOf, withData } from './sections.js';

/** @typedef {{ start: number, end: number, part?: number, isNamed?: boolean }} Constant */

/** In order, from the linker's map. Its columns are the address, the place in the file and the size. */
function readConstants(/** @type {string} */ map) {
  const rows = readFileSync(map, 'utf8').matchAll(/^ *(\w+) +\w+ +(\w+) +\S+:\(\.rodata\b/gm);
  return Array.from(rows, ([, address = '', size = '']) => {
    const start = Number.parseInt(address, 16);
    return /** @type {Constant} */ ({ start, end: start + Number.parseInt(size, 16) });
  });
}

/** @type {(memory: Buffer, start: number, end: number) => number[]} */
function wordsIn(memory, start, end) {
  const first = 4 * Math.ceil(start / 4);
  return Array.from({ length: (end - first) >> 2 }, (_, at) => memory.readUInt32LE(first + 4 * at));
}

/**
 * Any number in the code or in a constant is taken for an address. The data lie where few other numbers fall (see
 * bindings/CMakeLists.txt). A constant stays in the first part unless some number is its very start, since
 * the code may reach a table from an address outside it, as in `table[letter - 'a']`.
 * @param {string} map The linker's.
 * @param {{ file: string, numbers: number[] }[]} parts With the numbers in each one's code.
 */
export function shareConstants(map, parts) {
  const constants = readConstants(map);
  const [first, ...later] = parts;
  const { start: lowest = 0 } = constants[0] ?? {};
  const { end: highest = 0 } = constants.at(-1) ?? {};
  if (!first || lowest === highest) throw new Error(`${map} lists no constants`);
  const memory = dataOf(readFileSync(first.file), highest);

  /** @type {(numbers: number[], part: number) => void} */
  const claim = (numbers, part) => {
    for (const number of numbers.filter((each) => each >= lowest && each < highest)) {
      const constant = constants.find(({ start, end }) => number >= start && number < end);
      if (!constant) continue;
      constant.isNamed ||= number === constant.start;
      if ((constant.part ?? Infinity) <= part) continue;
      constant.part = part;
      claim(wordsIn(memory, constant.start, constant.end), part);
    }
  };
  for (const [part, { numbers }] of parts.entries()) claim(numbers, part);
  claim(wordsIn(memory, highest, memory.length), 0);
  for (const { start } of constants.filter(({ isNamed }) => !isNamed)) claim([start], 0);

  for (const [index, { file }] of later.entries()) {
    /** @type {Constant[]} Neighbours are joined. */
    const runs = [];
    for (const [at, { start, end, part }] of constants.entries()) {
      if (part !== index + 1) continue;
      const joined = constants[at - 1]?.part === part ? runs.pop() : undefined;
      runs.push({ start: joined?.start ?? start, end });
    }
    const segments = runs.map(({ start, end }) => ({ start, bytes: memory.subarray(start, end) }));
    writeFileSync(file, withData(readFileSync(file), segments));
    for (const { bytes } of segments) bytes.fill(0);
  }
  writeFileSync(
    first.file,
    withData(readFileSync(first.file), [{ start: lowest, bytes: memory.subarray(lowest) }]),
  );
}
