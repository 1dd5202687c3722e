#pragma once

#include <cstdint>

#include "board/setup.hpp"
#include "opponent/value.hpp"

namespace flagfall::engine {

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 8;

/// How well the engine plays one move. A weak level errs as people do: it looks less far, misjudges moves a
/// little, and fails to see some, long and backward ones most of all. It never picks a move at random.
struct Skill {
  int depth = kMaxPly - 1;
  std::int64_t nodes = INT64_MAX;
  /// Each move that it could play seems better or worse than it is, by up to this.
  Value misjudgement = 0;
  /// The chance in 1,000 of overlooking a move, for each point of that move's obscurity.
  int blindness = 0;
  /// Whether its own mate in one is played, however obscure the move.
  bool spots_mate = false;
  std::uint64_t seed = 0;

  /// The skill of a level from `kWeakestLevel` to `kStrongestLevel` in this position.
  [[nodiscard]] static Skill of_level(int level, const Setup& setup, std::uint32_t seed);

  [[nodiscard]] Value bias(Move move) const;

  /// Whether `move`, in reply to `previous`, goes unseen. The answer holds throughout one search.
  [[nodiscard]] bool overlooks(const Setup& setup, Move move, Move previous) const;
};

}  // namespace flagfall::engine
