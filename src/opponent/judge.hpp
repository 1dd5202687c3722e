#pragma once

#include <array>
#include <cstdint>

#include "opponent/evaluation.hpp"

namespace flagfall::engine {

/// The evaluation as a search uses it: remembered, and corrected by how far it has proved wrong in positions
/// with the same pawns, or the same pieces on one side.
class Judge {
 public:
  /// `key` is the position's hash.
  [[nodiscard]] Value value(const Setup& setup, std::uint64_t key, const Weights& weights);

  /// A search of this depth found the position to be worth `error` more than `value` said.
  void learn(const Setup& setup, Value error, int depth);

 private:
  static constexpr int kSlotBits = 13;

  template <class T>
  using Slots = std::array<T, 1 << kSlotBits>;

  template <class T>
  struct Remembered {
    std::uint32_t check;
    T value;
  };

  static std::size_t slot_of(std::uint64_t hash) { return hash >> (64 - kSlotBits); }
  std::array<std::int16_t*, 3> errors(const Setup& setup);

  Slots<Remembered<Value>> values_{};
  Slots<Remembered<Weight>> pawns_{};
  ByColor<std::array<Slots<std::int16_t>, 3>> errors_;
};

}  // namespace flagfall::engine
