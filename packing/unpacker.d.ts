declare module 'flagfall:unpacker' {
  /** unpack.cpp as WebAssembly, in base64. */
  const base64: string;
  export default base64;
}
