#include "opponent/endgame.hpp"

#include "opponent/capture.hpp"
#include "opponent/geometry.hpp"

namespace flagfall::engine {
namespace {

/// Lifts a won hunt above the positions that lead to it.
constexpr Value kHuntBonus = 1000;

Value piece_material(const Board& board, Color color) {
  Value total = 0;
  for (const Role role : kPromotionRoles) total += price(role) * count(board.of(color, role));
  return total;
}

bool on_both_shades(Bitboard set) { return (set & kDarkSquares) != 0 && (set & kLightSquares) != 0; }

bool has_forcing_pieces(const Board& board, Color color) {
  const Bitboard bishops = board.of(color, Role::kBishop);
  return (board.of(color) & board.straight_sliders()) != 0 || on_both_shades(bishops) ||
         (bishops != 0 && board.of(color, Role::kKnight) != 0);
}

/// Whether all the pawns are on one rook's file, with the other king in a corner that no bishop controls.
bool is_held_in_corner(const Board& board, Color leader) {
  const Bitboard pawns = board.of(leader, Role::kPawn);
  if ((pawns & ~kFileA) != 0 && (pawns & ~kFileH) != 0) return false;
  const Square corner(first(pawns).file(), relative_rank(leader, 7));
  const Bitboard other_shade = contains(kDarkSquares, corner) ? kLightSquares : kDarkSquares;
  const Bitboard useless = pawns | board.of(Role::kKing) | (board.of(Role::kBishop) & other_shade);
  return (board.of(leader) & ~useless) == 0 && distance(board.king(opponent(leader)), corner) <= 1;
}

}  // namespace

std::optional<Color> hunter_of_bare_king(const Board& board) {
  for (const Color color : kColors) {
    if (!more_than_one(board.of(opponent(color))) && has_forcing_pieces(board, color)) return color;
  }
  return std::nullopt;
}

Value hunt_value(const Board& board, Color hunter) {
  const Square prey = board.king(opponent(hunter));
  const Square king = board.king(hunter);
  const Bitboard bishops = board.of(Role::kBishop);
  const int apart = std::abs(king.file() - prey.file()) + std::abs(king.rank() - prey.rank());
  Value value = kHuntBonus + piece_material(board, hunter) - (8 * apart) -
                (20 * (from_edge(prey.file()) + from_edge(prey.rank())));
  for (const Square pawn : Squares(board.of(Role::kPawn))) {
    value += price(Role::kPawn) + (20 * relative_rank(hunter, pawn.rank()));
  }
  if (board.straight_sliders() == 0 && !on_both_shades(bishops)) {
    // Bishop and knight mate only in a corner of the bishop's colour: far from the other long diagonal.
    const int file = (bishops & kDarkSquares) != 0 ? 7 - prey.file() : prey.file();
    value += 50 * std::abs(file - prey.rank());
  }
  return value;
}

int winning_share(const Board& board, Color leader) {
  const Bitboard pieces = board.occupied() & ~board.of(Role::kPawn) & ~board.of(Role::kKing);
  if (board.of(leader, Role::kPawn) == 0) {
    if (!has_forcing_pieces(board, leader)) return 0;
    const Value lead = piece_material(board, leader) - piece_material(board, opponent(leader));
    return lead <= price(Role::kBishop) ? kWholeShare / 8 : kWholeShare;
  }
  if (is_held_in_corner(board, leader)) return 1;
  const bool opposite_bishops = pieces == board.of(Role::kBishop) && count(pieces) == 2 &&
                                count(pieces & board.of(leader)) == 1 && on_both_shades(pieces);
  // The fewer the pawns, the more easily the last is traded or given up for.
  const int pawns = count(board.of(leader, Role::kPawn));
  return std::min(opposite_bishops ? 5 + pawns : 10 + (2 * pawns), kWholeShare);
}

}  // namespace flagfall::engine
