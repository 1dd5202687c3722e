#include "chessjs/state.hpp"

#include <string_view>

#include "board/play.hpp"

namespace flagfall::bindings::chessjs {
namespace {

/// The core's FEN names a right by where the king and rooks stand, so it cannot name one that they lack.
FenText with_named_rooks(std::string_view fen, Bitboard rooks) {
  const std::size_t start = fen.find(' ') + 3;
  FenText text;
  text += fen.substr(0, start);
  if (contains(rooks, Square(7, 0))) text += 'K';
  if (contains(rooks, Square(0, 0))) text += 'Q';
  if (contains(rooks, Square(7, 7))) text += 'k';
  if (contains(rooks, Square(0, 7))) text += 'q';
  return text += fen.substr(fen.find(' ', start));
}

}  // namespace

State state_of(const Held& held) {
  return {.setup = unpack(held.value.setup),
          .named_rooks = held.value.named_rooks,
          .passed_square = held.value.passed_square};
}

Snapshot snapshot(const State& state) {
  const std::uint64_t hash = position_hash(state.setup);
  return {.held = {{.setup = pack(state.setup),
                    .named_rooks = state.named_rooks,
                    .passed_square = state.passed_square}},
          .fen = format_state(state),
          .turn = Side(state.setup.turn),
          .move_number = state.setup.fullmoves,
          .hash_low = static_cast<int>(hash),
          .hash_high = static_cast<int>(hash >> 32U)};
}

State state_of(Setup setup) {
  State state{.setup = setup, .named_rooks = setup.castling_rooks, .passed_square = setup.en_passant};
  drop_unusable_rights(state.setup);
  return state;
}

bool is_double_step(const Setup& setup, Move move) {
  return contains(setup.board.of(Role::kPawn), move.from()) &&
         move.to().index() - move.from().index() == 2 * pawn_step(setup.turn);
}

State after(const State& state, Move move) {
  // The move takes away named rights just as it does real ones.
  State next{.setup = state.setup};
  next.setup.castling_rooks = state.named_rooks;
  play_unchecked(next.setup, move);
  next.named_rooks = next.setup.castling_rooks;
  next.setup.castling_rooks &= state.setup.castling_rooks;
  if (captured_role(state.setup, move) == Role::kKing) {
    // chess.js goes on naming the rights of a king that has been taken.
    next.named_rooks |= state.named_rooks & home_rank(next.setup.turn) & ~bit(move.to());
  }
  if (is_double_step(state.setup, move)) next.passed_square = move.from().offset(pawn_step(state.setup.turn));
  return next;
}

FenText format_state(const State& state, bool force_en_passant) {
  Setup setup = state.setup;
  if (force_en_passant) setup.en_passant = state.passed_square;
  if (state.named_rooks == setup.castling_rooks) return format_fen(setup);
  return with_named_rooks(format_fen(setup), state.named_rooks);
}

}  // namespace flagfall::bindings::chessjs
