#pragma once

#include "board/board.hpp"
#include "opponent/geometry.hpp"
#include "opponent/terms.hpp"

namespace flagfall::engine {

/// The index in `term::kSquare`.
constexpr int square_index(Color us, Role role, Square square) {
  return (static_cast<int>(role) * 32) + (relative_rank(us, square.rank()) * 4) + from_edge(square.file());
}

constexpr int ranks_gained(Color us, Square pawn) { return relative_rank(us, pawn.rank()) - 1; }

inline Bitboard passed_pawns(const Board& board, Color us) {
  const Color them = opponent(us);
  const Bitboard barred = all_ahead(them, board.of(Role::kPawn));
  return board.of(us, Role::kPawn) & ~barred & ~beside(all_ahead(them, board.of(them, Role::kPawn)));
}

/// Counts the terms that depend only on pawns and kings, so that their sum can be remembered. `Features` says
/// what a tally is.
template <class Tally>
class PawnFeatures {
 public:
  PawnFeatures(const Board& board, Tally& tally) : board_(board), tally_(tally) {}

  void count_all() {
    for (const Color us : kColors) {
      count_pawns(us);
      count_king(us);
      tally_.change_sides();
    }
  }

 private:
  static constexpr Bitboard kQueenside = kFileA * 0x07;
  static constexpr Bitboard kKingside = kFileA * 0xE0;
  /// A pawn this many ranks before the king is as good as none.
  static constexpr int kFar = 4;

  void count_pawns(Color us) {
    const Color them = opponent(us);
    const Bitboard pawns = board_.of(us, Role::kPawn);
    const Bitboard theirs = board_.of(them, Role::kPawn);
    const Bitboard unopposed = ~all_ahead(them, theirs);
    const Bitboard before = all_ahead(us, pawns);
    const Bitboard guardable = beside(pawns | before);
    tally_.add(term::kMaterial, 0, count(pawns));
    tally_.add(term::kDoubled, 0, count(pawns & before));
    tally_.add(term::kIsolated, 0, count(pawns & ~beside(whole_files(pawns))));
    tally_.add(term::kExposed, 0, count(pawns & ~guardable & unopposed));
    tally_.add(term::kBackward, 0, count(pawns & ~guardable & ahead(them, pawn_attacks(them, theirs))));
    tally_.add(term::kAnyPawn, 0, pawns != 0);
    tally_.add(term::kAnyPawn, 1, (pawns & kQueenside) != 0 && (pawns & kKingside) != 0);

    const Bitboard passed = passed_pawns(board_, us);
    for (const Square pawn : Squares(pawns)) {
      const int gained = ranks_gained(us, pawn);
      tally_.add(term::kSquare, square_index(us, Role::kPawn, pawn), 1);
      tally_.add(term::kGuarded, gained, contains(pawn_attacks(us, pawns), pawn));
      tally_.add(term::kAbreast, gained, contains(beside(pawns), pawn));
      tally_.add(term::kCandidate, gained, contains(unopposed & guardable & ~passed, pawn));
      if (!contains(passed, pawn)) continue;
      const Square next = pawn.offset(pawn_step(us));
      tally_.add(term::kPassed, gained, 1);
      tally_.add(term::kPassedEdge, 0, from_edge(pawn.file()));
      tally_.add(term::kPassedOwnKing, gained, std::min(distance(board_.king(us), next), 5) - 3);
      tally_.add(term::kPassedOtherKing, gained, std::min(distance(board_.king(them), next), 5) - 3);
    }
  }

  void count_king(Color us) {
    const Square king = board_.king(us);
    const Bitboard pawns = board_.of(us, Role::kPawn);
    const Bitboard theirs = board_.of(opponent(us), Role::kPawn);
    tally_.add(term::kSquare, square_index(us, Role::kKing, king), 1);
    tally_.add(term::kKingToPawn, 0, steps_to(king, pawns));
    tally_.add(term::kKingToPawn, 1, steps_to(king, theirs));

    const int middle = std::clamp(king.file(), 1, 6);
    const int inwards = middle < 4 ? 1 : -1;
    for (int side = 0; side < 3; ++side) {
      const Square foot(middle + ((side - 1) * inwards), king.rank());
      const int shelter = ranks_to(us, foot, pawns);
      const int storm = ranks_to(us, foot, theirs);
      tally_.add(term::kShelter, (side * (kFar + 1)) + shelter, 1);
      tally_.add(term::kStorm, (storm == shelter + 1 ? kFar + 1 : 0) + storm, 1);
    }
  }

  /// Up the file, to the first of `men`.
  static int ranks_to(Color us, Square from, Bitboard men) {
    int ranks = 0;
    for (Bitboard square = bit(from); ranks < kFar && (square & men) == 0; square = ahead(us, square))
      ++ranks;
    return ranks;
  }

  /// In king's moves, to the nearest of `men`, or 0 if there is none.
  static int steps_to(Square from, Bitboard men) {
    int steps = 0;
    for (Bitboard reached = bit(from); men != 0 && (reached & men) == 0; ++steps) {
      reached |= beside(reached);
      reached |= (reached << 8) | (reached >> 8);
    }
    return steps;
  }

  const Board& board_;
  Tally& tally_;
};

}  // namespace flagfall::engine
