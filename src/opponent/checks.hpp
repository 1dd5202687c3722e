#pragma once

#include <array>

#include "board/setup.hpp"

namespace flagfall::engine {

/// Tells cheaply whether the man that moves gives check. Discovered checks are missed.
class DirectChecks {
 public:
  explicit DirectChecks(const Setup& setup) : board_(setup.board) {
    const Color them = opponent(setup.turn);
    const Square king = board_.king(them);
    const Bitboard diagonal = bishop_attacks(king, board_.occupied());
    const Bitboard straight = rook_attacks(king, board_.occupied());
    by_role_ = {pawn_attacks(them, bit(king)), knight_attacks(king), diagonal, straight, diagonal | straight};
  }

  [[nodiscard]] bool include(Move move) const {
    return contains(by_role_[static_cast<std::size_t>(board_.role_on(move.from()))], move.to());
  }

 private:
  const Board& board_;
  std::array<Bitboard, kRoles.size()> by_role_;
};

}  // namespace flagfall::engine
