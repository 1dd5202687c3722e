#pragma once

#include <cstdint>
#include <optional>

#include "base/short_text.hpp"
#include "board/castling.hpp"
#include "board/check_squares.hpp"
#include "board/setup.hpp"

namespace flagfall {

/// Room for one move in any notation.
using MoveText = ShortText<32>;

enum class CheckMark : std::uint8_t { kNone, kCheck, kMate };

/// All that Standard Algebraic Notation says of a move (PGN 8.2.3), apart from any position.
/// Equal keys are spelled alike, so a key can stand for the text.
struct San {
  // Unsigned throughout, so that the fields share one word on every compiler.
  unsigned to : 6 = 0;
  unsigned role : 3 = 0;
  /// The file and rank of departure plus one, or 0 when left out.
  unsigned from_file : 4 = 0;
  unsigned from_rank : 4 = 0;
  /// The new piece's role, or 0.
  unsigned promotion : 3 = 0;
  unsigned capture : 1 = 0;
  /// A `CastlingSide` plus one, or 0.
  unsigned castling : 2 = 0;
  /// A `CheckMark`.
  unsigned mark : 2 = 0;
  unsigned null : 1 = 0;
  unsigned unused : 6 = 0;
};

/// What a legal move does to the opponent's king.
[[nodiscard]] CheckMark check_mark(const Setup& setup, Move move);

/// For a legal or null move.
[[nodiscard]] San describe_san(const Setup& setup, Move move);
/// For one of many moves, which share the set-up's `checks`.
[[nodiscard]] San describe_san(const Setup& setup, Move move, const CheckSquares& checks);

[[nodiscard]] MoveText spell_san(San san);

/// For a legal or null move.
[[nodiscard]] inline MoveText format_san(const Setup& setup, Move move) {
  return spell_san(describe_san(setup, move));
}

}  // namespace flagfall
