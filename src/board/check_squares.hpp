#pragma once

#include <array>
#include <cstddef>

#include "board/setup.hpp"

namespace flagfall {

/// Tells of most moves of one position that they give no check, in far less time than playing them takes.
class CheckSquares {
 public:
  explicit CheckSquares(const Setup& setup) {
    const Board& board = setup.board;
    const Color them = opponent(setup.turn);
    if (board.of(them, Role::kKing) == 0) return;
    const Square king = board.king(them);
    const Bitboard diagonals = bishop_attacks(king, board.occupied());
    const Bitboard lines = rook_attacks(king, board.occupied());
    direct_ = {pawn_attacks(them, bit(king)),
               knight_attacks(king),
               diagonals,
               lines,
               diagonals | lines,
               king_attacks(king)};
    for (const Square sniper : Squares(board.snipers(king, setup.turn))) screens_ |= between(king, sniper);
    screens_ &= diagonals | lines;
    // In a set-up that is no position, the check may stand already.
    if (board.attackers(king, setup.turn) != 0) screens_ = kAllSquares;
  }

  /// For a legal move by a man of this role. False is certain, and true is not.
  [[nodiscard]] bool may_check(Move move, Role role) const {
    const Bitboard telling =
        (direct_[static_cast<std::size_t>(role)] & bit(move.to())) | (screens_ & bit(move.from()));
    return telling != 0 || !move.is_normal();
  }

 private:
  /// By role: the squares from which it attacks the other king.
  std::array<Bitboard, kRoles.size()> direct_{};
  /// The squares by leaving which a man may uncover a check.
  Bitboard screens_ = 0;
};

}  // namespace flagfall
