#include "notation/san.hpp"

#include "board/legality.hpp"
#include "board/movegen.hpp"
#include "board/play.hpp"

namespace flagfall {

[[gnu::noinline]] CheckMark check_mark(const Setup& setup, Move move) {
  const Setup next = after_unchecked(setup, move);
  if (next.board.checkers(next.turn) == 0) return CheckMark::kNone;
  return has_more_moves_than(next, 0) ? CheckMark::kCheck : CheckMark::kMate;
}

San describe_san(const Setup& setup, Move move) { return describe_san(setup, move, CheckSquares(setup)); }

San describe_san(const Setup& setup, Move move, const CheckSquares& checks) {
  if (move.is_null()) return {.null = 1};
  const Square from = move.from();
  const Role role = setup.board.role_on(from);
  San san;
  if (checks.may_check(move, role)) san.mark = static_cast<unsigned>(check_mark(setup, move));
  if (move.is_castling()) {
    san.castling = static_cast<unsigned>(castling_side(move)) + 1;
    return san;
  }
  san.to = static_cast<unsigned>(move.to().index());
  san.role = static_cast<unsigned>(role);
  san.promotion = static_cast<unsigned>(move.promotion().value_or(Role::kPawn));
  san.capture = captured_role(setup, move) ? 1 : 0;

  bool needs_file = san.capture != 0;
  if (role != Role::kPawn) {
    // Only rivals with a legal move count. The file tells them apart if it can, else the rank, else both.
    Bitboard rivals = setup.board.of(setup.turn, role) ^ bit(from);
    if (rivals != 0)
      rivals &= attacks({.color = setup.turn, .role = role}, move.to(), setup.board.occupied());
    if (rivals != 0) rivals = legal_among(setup, rivals, move.to());
    const bool needs_rank = (rivals & file_mask(from.file())) != 0;
    needs_file = needs_rank ? (rivals & rank_mask(from.rank())) != 0 : rivals != 0;
    if (needs_rank) san.from_rank = static_cast<unsigned>(from.rank()) + 1;
  }
  if (needs_file) san.from_file = static_cast<unsigned>(from.file()) + 1;
  return san;
}

MoveText spell_san(San san) {
  MoveText text;
  if (san.null != 0) {
    text += "--";
  } else if (san.castling != 0) {
    text += static_cast<CastlingSide>(san.castling - 1) == CastlingSide::kKingside ? "O-O" : "O-O-O";
  } else {
    if (san.role != 0) text += letter(static_cast<Role>(san.role));
    if (san.from_file != 0) text += static_cast<char>('a' + san.from_file - 1);
    if (san.from_rank != 0) text += static_cast<char>('0' + san.from_rank);
    if (san.capture != 0) text += 'x';
    text += name(Square(static_cast<int>(san.to)));
    if (san.promotion != 0) {
      text += '=';
      text += letter(static_cast<Role>(san.promotion));
    }
  }
  if (san.mark != 0) text += static_cast<CheckMark>(san.mark) == CheckMark::kMate ? '#' : '+';
  return text;
}

}  // namespace flagfall
