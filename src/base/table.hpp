#pragma once

namespace flagfall {

/// Initialises a constant table with what `make` gives. That is done at compile time, but in WebAssembly at
/// start-up: there the code that fills the tables is 2 kB smaller to download than they are.
#ifdef __wasm__
template <auto make>
[[gnu::cold]] auto table_from() {
  return make();
}
#else
template <auto make>
consteval auto table_from() {
  return make();
}
#endif

}  // namespace flagfall
