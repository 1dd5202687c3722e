// Empty stand-ins for parts of Emscripten's runtime that are always linked and that no binding uses.
// They save about 2 kB gzipped, and no setting leaves those parts out.
const standIns = {
  // Our calls carry only whole numbers.
  _embind_register_float__deps: [],
  _embind_register_float: () => {},
  _embind_register_std_string__deps: [],
  _embind_register_std_string: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  _embind_register_memory_view__deps: [],
  _embind_register_memory_view: () => {},
  _embind_register_emval__deps: [],
  _embind_register_emval: () => {},
  _embind_register_bigint__deps: [],
  _embind_register_bigint: () => {},
  // No value is read through a pointer, and no function is overloaded.
  $integerReadValueFromPointer__deps: [],
  $integerReadValueFromPointer: () => {},
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol: () => {},
  $replacePublicSymbol__deps: [],
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  // Naming a type in a binding error would bring in printf.
  $getTypeName__deps: [],
  $getTypeName: (type) => `type ${type}`,
  $throwUnboundTypeError__deps: [],
  $throwUnboundTypeError: (message) => {
    throw new Error(message);
  },
  // Timers would bring in signal handling.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
};

// The pass that writes the types links a smaller library.
for (const name of EMBIND_GEN_MODE ? [] : Object.keys(standIns)) {
  if (!name.endsWith('__deps') && !(name in LibraryManager.library)) {
    error(`bindings/runtime/unused.lib.js replaces ${name}, which this Emscripten does not have`);
  }
}
addToLibrary(standIns);
