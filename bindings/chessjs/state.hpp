#pragma once

#include <cstdint>
#include <optional>

#include "board/packed.hpp"
#include "notation/fen.hpp"
#include "runtime/wire.hpp"

namespace flagfall::bindings::chessjs {

/// A set-up, and the rights that chess.js goes on reporting when they cannot be used.
struct State {
  /// Has only usable rights. It need not be a position.
  Setup setup;
  /// The corners that the FEN's castling field names.
  Bitboard named_rooks = 0;
  /// The square that a pawn has just passed over, or that the FEN names.
  std::optional<Square> passed_square;
};

/// A `State` in fewer words.
struct HeldState {
  PackedSetup setup;
  Bitboard named_rooks;
  std::optional<Square> passed_square;
};
using Held = Opaque<HeldState>;

// chess.js's names for colours and roles.
enum class Side : std::uint8_t { kW, kB };
enum class Symbol : std::uint8_t { kP, kN, kB, kR, kQ, kK };
static_assert(Color(Side::kB) == Color::kBlack && Role(Symbol::kN) == Role::kKnight &&
              Role(Symbol::kK) == Role::kKing);

/// A state as JavaScript keeps it, with what it often asks. It never changes.
struct Snapshot {
  Held held;
  FenText fen;
  Side turn;
  std::uint32_t move_number;
  /// The halves of `position_hash`.
  int hash_low;
  int hash_high;
};

[[nodiscard]] State state_of(const Held& held);
[[nodiscard]] Snapshot snapshot(const State& state);

/// For a set-up whose rights have not been checked.
[[nodiscard]] State state_of(Setup setup);

/// The core works on any board that has at most one king a side.
[[nodiscard]] inline bool has_room_for(const Board& board, Piece piece, Square square) {
  return piece.role != Role::kKing || (board.of(piece.color, Role::kKing) & ~bit(square)) == 0;
}

[[nodiscard]] bool is_double_step(const Setup& setup, Move move);

/// For a legal or null move.
[[nodiscard]] State after(const State& state, Move move);

[[nodiscard]] FenText format_state(const State& state, bool force_en_passant = false);

}  // namespace flagfall::bindings::chessjs
