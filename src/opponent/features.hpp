#pragma once

#include "board/setup.hpp"
#include "opponent/pawn_features.hpp"

namespace flagfall::engine {

/// Counts the terms of terms.hpp that `PawnFeatures` does not, for White and Black in turn. It tells a tally
/// to `add(term, index, count)`, to `besiege` likewise for the terms of a siege, and to `change_sides()`. The
/// evaluation's tally adds up weights, and the tuner's keeps the counts.
template <class Tally>
class Features {
 public:
  Features(const Setup& setup, Tally& tally) : setup_(setup), board_(setup.board), tally_(tally) {}

  void count_all() {
    for (const Color us : kColors) {
      count_pieces(us);
      count_posts(us);
      tally_.change_sides();
    }
    // These need the attacks of both sides.
    for (const Color us : kColors) {
      count_passed_pawns(us);
      count_threats(us);
      count_siege(us);
      tally_.add(term::kTempo, 0, setup_.turn == us);
      tally_.change_sides();
    }
  }

 private:
  /// Knight to queen.
  static constexpr int kPieceRoles = 4;
  static constexpr Bitboard kCentre = 0x00003C3C3C3C0000;

  /// The squares that one side attacks.
  struct Reach {
    Bitboard by_pawns;
    std::array<Bitboard, kPieceRoles> by_pieces;
    Bitboard once;
    Bitboard twice;
    /// How many of each role bear on the other king's zone.
    std::array<int, kPieceRoles> besiegers;
  };

  [[nodiscard]] Bitboard king_zone(Color color) const {
    const Bitboard ring = king_attacks(board_.king(color));
    return ring | ahead(color, ring);
  }

  void count_pieces(Color us) {
    const Color them = opponent(us);
    const Square king = board_.king(us);
    const Square other_king = board_.king(them);
    const Bitboard pawns = board_.of(us, Role::kPawn);
    const Bitboard stuck = pawns & (ahead(them, board_.occupied()) | rank_mask(relative_rank(us, 1)));
    const Bitboard safe = ~(pawn_attacks(them, board_.of(them, Role::kPawn)) | stuck | bit(king));
    const Bitboard zone = king_zone(them);
    Reach& reach = reach_[us];
    reach.by_pawns = pawn_attacks(us, pawns);
    Bitboard once = reach.by_pawns | king_attacks(king);
    Bitboard twice = reach.by_pawns & king_attacks(king);

    const auto count_role = [&](Role role, const Term& mobility, auto attacks_from) {
      const int index = static_cast<int>(role) - 1;
      reach.by_pieces[index] = 0;
      reach.besiegers[index] = 0;
      for (const Square square : Squares(board_.of(us, role))) {
        const Bitboard attacked = attacks_from(square);
        reach.by_pieces[index] |= attacked;
        reach.besiegers[index] += (attacked & zone) != 0;
        twice |= once & attacked;
        once |= attacked;
        tally_.add(term::kMaterial, index + 1, 1);
        tally_.add(term::kSquare, square_index(us, role, square), 1);
        tally_.add(mobility, std::min(count(attacked & safe), mobility.size - 1), 1);
        tally_.add(term::kOwnKing, index, distance(square, king) - 3);
        tally_.add(term::kOtherKing, index, distance(square, other_king) - 5);
        tally_.add(term::kWithPawns, index, count(pawns) - 5);
      }
    };
    // A piece works through its own queen, and a rook through its fellow too.
    const Bitboard blockers = board_.occupied() ^ board_.of(us, Role::kQueen);
    count_role(Role::kKnight, term::kKnightMoves, knight_attacks);
    count_role(Role::kBishop, term::kBishopMoves,
               [&](Square from) { return bishop_attacks(from, blockers); });
    count_role(Role::kRook, term::kRookMoves,
               [&](Square from) { return rook_attacks(from, blockers ^ board_.of(us, Role::kRook)); });
    count_role(Role::kQueen, term::kQueenMoves,
               [&](Square from) { return bishop_attacks(from, blockers) | rook_attacks(from, blockers); });
    reach.once = once;
    reach.twice = twice;
  }

  void count_posts(Color us) {
    const Color them = opponent(us);
    const Bitboard pawns = board_.of(us, Role::kPawn);
    const Bitboard knights = board_.of(us, Role::kKnight);
    const Bitboard bishops = board_.of(us, Role::kBishop);
    tally_.add(term::kBishopPair, 0, more_than_one(bishops));
    const Bitboard shades = ((bishops & kDarkSquares) != 0 ? kDarkSquares : 0) |
                            ((bishops & kLightSquares) != 0 ? kLightSquares : 0);
    tally_.add(term::kBishopPawns, 0, count(pawns & shades));
    tally_.add(term::kBishopPawns, 1, count(pawns & shades & ahead(them, board_.occupied())));
    const Bitboard outposts = reach_[us].by_pawns & ~beside(all_ahead(them, board_.of(them, Role::kPawn)));
    tally_.add(term::kOutpost, 0, count(knights & outposts));
    tally_.add(term::kOutpost, 1, count(bishops & outposts));
    tally_.add(term::kBehindPawn, 0, count((knights | bishops) & ahead(them, board_.of(Role::kPawn))));
    const Bitboard free_rooks = board_.of(us, Role::kRook) & ~whole_files(pawns);
    const Bitboard their_files = whole_files(board_.of(them, Role::kPawn));
    tally_.add(term::kRookFile, 0, count(free_rooks & ~their_files));
    tally_.add(term::kRookFile, 1, count(free_rooks & their_files));
    tally_.add(term::kCastling, 0, count(setup_.castling_rooks & board_.of(us)));
  }

  void count_passed_pawns(Color us) {
    const Color them = opponent(us);
    const bool king_alone = !more_than_one(board_.of(them) & ~board_.of(Role::kPawn));
    for (const Square pawn : Squares(passed_pawns(board_, us))) {
      const int gained = ranks_gained(us, pawn);
      const int urgency = gained * (gained - 1) / 2;
      const Square next = pawn.offset(pawn_step(us));
      const Bitboard path = all_ahead(us, bit(pawn));
      const Bitboard barred = reach_[them].once | board_.occupied();
      const Bitboard behind = file_mask(pawn.file()) & ~path;
      tally_.add(term::kPassedPath, 0, urgency * contains(board_.occupied(), next));
      tally_.add(term::kPassedPath, 1, urgency * !contains(barred, next));
      tally_.add(term::kPassedPath, 2, urgency * contains(reach_[us].once, next));
      tally_.add(term::kPassedPath, 3, urgency * ((path & barred) == 0));
      tally_.add(term::kPassedPath, 4,
                 urgency * ((behind & board_.of(them) & board_.straight_sliders()) != 0));
      if (!king_alone || (path & board_.occupied()) != 0) continue;
      const int chase = distance(board_.king(them), Square(pawn.file(), relative_rank(us, 7)));
      tally_.add(term::kUnstoppable, 0, chase - (setup_.turn == them) > std::min(6 - gained, 5));
    }
  }

  void count_threats(Color us) {
    const Color them = opponent(us);
    const Reach& ours = reach_[us];
    const Reach& theirs = reach_[them];
    const auto& [by_knights, by_bishops, by_rooks, by_queens] = ours.by_pieces;
    const Bitboard men = board_.of(them) & ~board_.of(Role::kKing);
    const Bitboard pieces = men & ~board_.of(Role::kPawn);
    const Bitboard queens = men & board_.of(Role::kQueen);
    tally_.add(term::kThreat, 0, count(ours.by_pawns & pieces));
    tally_.add(term::kThreat, 1, count((by_knights | by_bishops) & pieces & ~board_.straight_sliders()));
    tally_.add(term::kThreat, 2, count((by_knights | by_bishops) & pieces & board_.straight_sliders()));
    tally_.add(term::kThreat, 3, count(by_rooks & queens));

    const Bitboard won = (ours.once & ~theirs.once) | (ours.twice & ~theirs.twice & ~theirs.by_pawns);
    tally_.add(term::kLoose, 0, count(won & men & ~pieces));
    tally_.add(term::kLoose, 1, count(won & pieces));
    tally_.add(term::kLoose, 2, count(won & men & king_attacks(board_.king(us))));
    tally_.add(term::kControl, 0, count(won & theirs.once));
    tally_.add(term::kControl, 1, count(ours.once & kCentre & ~theirs.by_pawns));

    const Bitboard steps = ahead(us, board_.of(us, Role::kPawn)) & ~board_.occupied() & ~theirs.by_pawns;
    tally_.add(term::kPawnPush, 0, count(pawn_attacks(us, steps & (ours.once | ~theirs.once)) & pieces));
    if (queens == 0) return;
    const Square queen = first(queens);
    const Bitboard slides = (by_bishops & bishop_attacks(queen, board_.occupied())) |
                            (by_rooks & rook_attacks(queen, board_.occupied()));
    const Bitboard hunts = (by_knights & knight_attacks(queen)) | (slides & ours.twice);
    tally_.add(term::kQueenHunt, 0, count(hunts & ~theirs.by_pawns & ~theirs.twice & ~board_.of(us)));
  }

  void count_siege(Color us) {
    const Color them = opponent(us);
    const Reach& ours = reach_[us];
    const Reach& theirs = reach_[them];
    const auto& [by_knights, by_bishops, by_rooks, by_queens] = ours.by_pieces;
    const Square king = board_.king(them);
    const Bitboard ring = king_attacks(king);
    const Bitboard zone = king_zone(them);
    const Bitboard weak = ours.once & ~theirs.twice & (~theirs.once | ring | theirs.by_pieces.back());
    tally_.besiege(term::kSiege, by_queens != 0, 1);
    tally_.besiege(term::kBlow, 0, count(ring & ours.once));
    tally_.besiege(term::kBlow, 1, count(ring & ours.twice));
    tally_.besiege(term::kWeakSquare, 0, count(zone & weak));
    tally_.besiege(term::kDefence, 0, count(ring & (theirs.by_pieces[0] | theirs.by_pieces[1])));
    tally_.besiege(term::kDefence, 1, count(zone & board_.of(them, Role::kPawn)));
    tally_.besiege(term::kDefence, 2, count(ring & ~board_.of(them) & ~ours.once));

    const Bitboard diagonal = bishop_attacks(king, board_.occupied());
    const Bitboard straight = rook_attacks(king, board_.occupied());
    tally_.besiege(term::kOpenLine, 0, count((diagonal | straight) & ~board_.of(them)));
    const Bitboard safe = ~board_.of(us) & (~theirs.once | (weak & ours.twice));
    const std::array checks{by_knights & knight_attacks(king), by_bishops & diagonal, by_rooks & straight,
                            by_queens & (diagonal | straight)};
    for (int index = 0; index < kPieceRoles; ++index) {
      tally_.besiege(term::kBesieger, index, ours.besiegers[index]);
      tally_.besiege(term::kSafeCheck, index, (checks[index] & safe) != 0);
    }
    tally_.besiege(term::kUnsafeCheck, 0,
                   count((checks[0] | checks[1] | checks[2]) & ~safe & ~board_.of(us)));

    for (const Square sniper : Squares(board_.snipers(king, us))) {
      const Bitboard shield = between(king, sniper) & board_.occupied();
      if (more_than_one(shield) || (shield & board_.of(them)) == 0) continue;
      tally_.add(term::kPinned, (shield & board_.of(Role::kPawn)) == 0, 1);
    }
  }

  const Setup& setup_;
  const Board& board_;
  Tally& tally_;
  ByColor<Reach> reach_;
};

inline constexpr int kFullPhase = 24;

/// How much of the opening's weights applies: from `kFullPhase` with all the pieces on, to 0 with none.
inline int phase(const Board& board) {
  const int minors = count(board.of(Role::kKnight) | board.of(Role::kBishop));
  return std::min(minors + (2 * count(board.of(Role::kRook))) + (4 * count(board.of(Role::kQueen))),
                  kFullPhase);
}

}  // namespace flagfall::engine
