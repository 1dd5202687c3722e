#include "board/attacks.hpp"

#include "base/table.hpp"

namespace flagfall {
namespace {

constexpr bool on_board(int file, int rank) { return file >= 0 && file < 8 && rank >= 0 && rank < 8; }

/// The squares reached from `from` in one direction and its opposite, up to the first piece.
constexpr Bitboard slide(Square from, int file_step, int rank_step, Bitboard occupied) {
  Bitboard reached = 0;
  for (const int sign : {1, -1}) {
    int file = from.file() + (sign * file_step);
    int rank = from.rank() + (sign * rank_step);
    for (; on_board(file, rank); file += sign * file_step, rank += sign * rank_step) {
      reached |= bit(Square(file, rank));
      if (contains(occupied, Square(file, rank))) break;
    }
  }
  return reached;
}

/// One step in a direction and its opposite, and the same turned by a right angle.
constexpr Bitboard leap(Square from, int a, int b) {
  return slide(from, a, b, kAllSquares) | slide(from, -b, a, kAllSquares);
}

constexpr AttackTables make_tables() {
  AttackTables tables{};
  for (const Square from : Squares(kAllSquares)) {
    tables.knight[from.index()] = leap(from, 1, 2) | leap(from, 2, 1);
    tables.king[from.index()] = leap(from, 1, 0) | leap(from, 1, 1);
    tables.diagonal[from.index()] = slide(from, 1, 1, 0);
    tables.antidiagonal[from.index()] = slide(from, 1, -1, 0);
  }
  for (Bitboard inner = 0; inner < 64; ++inner) {
    const Bitboard on_rank = inner << 1;
    Bitboard on_file = 0;
    for (const Square square : Squares(on_rank)) on_file |= bit(Square(0, square.file()));
    for (int i = 0; i < 8; ++i) {
      tables.across[i][inner] = slide(Square(i, 0), 1, 0, on_rank) * kFileA;
      tables.along[i][detail::along_index(on_file)] = slide(Square(0, i), 0, 1, on_file);
    }
  }
  return tables;
}

}  // namespace

const AttackTables kAttackTables = table_from<make_tables>();

}  // namespace flagfall
