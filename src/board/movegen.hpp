#pragma once

#include <cstdint>

#include "board/setup.hpp"

namespace flagfall {

[[nodiscard]] MoveList legal_moves(const Setup& setup);

/// Those of `legal_moves` whose `to()` is among `targets`, and any capture en passant.
[[nodiscard]] MoveList legal_moves_to(const Setup& setup, Bitboard targets);

/// The size of `legal_moves`, found without listing them.
[[nodiscard]] int count_legal_moves(const Setup& setup);

/// Whether `count_legal_moves` is over `few`. It stops counting as soon as it knows.
[[nodiscard]] bool has_more_moves_than(const Setup& setup, int few);

/// The number of legal move sequences of `depth` plies.
[[nodiscard]] std::uint64_t perft(const Setup& setup, int depth);

}  // namespace flagfall
