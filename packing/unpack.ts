import { encodeUtf8 } from '../bindings/runtime/text-codec.js';

/** One part of a module: its text, and the sizes of what comes before its code, of the code, and of the rest. */
type Packed = [text: string, head: number, code: number, tail: number];

/** The exports of unpack.cpp. */
interface Unpacker {
  memory: WebAssembly.Memory;
  begin_part(): number;
  read_run(size: number, isCode: boolean): number;
}

/** Compiles the parts of one module, in order. Each builds on what the one before has taught. */
export function partCompiler(unpackerBytes: number[], parts: number): (part: Packed) => WebAssembly.Module {
  let kept: Unpacker | undefined;
  let left = parts;
  return ([text, head, code, tail]) => {
    const unpacker = kept ?? startUnpacker(unpackerBytes);
    kept = --left > 0 ? unpacker : undefined;
    const memory = new Uint8Array(unpacker.memory.buffer);
    memory.set(encodeUtf8(text), unpacker.begin_part());
    const start = unpacker.read_run(head, false) - head;
    unpacker.read_run(code, true);
    return new WebAssembly.Module(memory.subarray(start, unpacker.read_run(tail, false)));
  };
}

function startUnpacker(bytes: number[]): Unpacker {
  const module = new WebAssembly.Module(new Uint8Array(bytes));
  return new WebAssembly.Instance(module).exports as unknown as Unpacker;
}
