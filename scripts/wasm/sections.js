// Reads and replaces the data of a WebAssembly module. A section is an id, a size and its contents.

const HEADER_SIZE = 8;
const DATA = 11;
/** Only passive segments need it. */
const DATA_COUNT = 12;
const I32_CONST = 0x41;
const END = 0x0b;

/** Reads numbers in LEB128 that are not negative, and runs of bytes that follow their size. */
function readerOf(/** @type {Buffer} */ bytes, at = 0) {
  function number() {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      const byte = bytes.readUint8(at++);
      value += (byte & 127) * scale;
      more = byte > 127;
    }
    return value;
  }
  function run() {
    const size = number();
    at += size;
    return bytes.subarray(at - size, at);
  }
  return { number, run, hasMore: () => at < bytes.length };
}

/** In LEB128, such that it reads alike as signed and as unsigned. @type {(value: number) => number[]} */
const spelt = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...spelt(value >> 7)]);

/** @type {(start: number[], bytes: Buffer) => Buffer} */
const sized = (start, bytes) => Buffer.concat([Buffer.from([...start, ...spelt(bytes.length)]), bytes]);

function sectionsOf(/** @type {Buffer} */ module) {
  const reader = readerOf(module, HEADER_SIZE);
  const sections = [];
  while (reader.hasMore()) sections.push({ id: reader.number(), contents: reader.run() });
  return sections;
}

/**
 * The memory that a module starts with, as far as its data go.
 * @param {Buffer} module
 * @param {number} least The size that it has in any case.
 */
export function dataOf(module, least) {
  const reader = readerOf(sectionsOf(module).find(({ id }) => id === DATA)?.contents ?? Buffer.of(0));
  const segments = Array.from({ length: reader.number() }, () => {
    const [mode, opcode, start, end] = [reader.number(), reader.number(), reader.number(), reader.number()];
    if (mode !== 0 || opcode !== I32_CONST || end !== END)
      throw new Error('A data segment has no fixed place');
    return { start, bytes: reader.run() };
  });
  const memory = Buffer.alloc(Math.max(least, ...segments.map(({ start, bytes }) => start + bytes.length)));
  for (const { start, bytes } of segments) memory.set(bytes, start);
  return memory;
}

/** @type {(module: Buffer, segments: { start: number, bytes: Buffer }[]) => Buffer} */
export function withData(module, segments) {
  const written = segments.map(({ start, bytes }) => sized([0, I32_CONST, ...spelt(start), END], bytes));
  const data = { id: DATA, contents: Buffer.concat([Buffer.from(spelt(segments.length)), ...written]) };
  const others = sectionsOf(module).filter(({ id }) => id !== DATA && id !== DATA_COUNT);
  const sections = [...others, data].map(({ id, contents }) => sized([id], contents));
  return Buffer.concat([module.subarray(0, HEADER_SIZE), ...sections]);
}
