#pragma once

#include <cstdint>

#include "base/error.hpp"
#include "board/legality.hpp"
#include "board/movegen.hpp"
#include "board/setup.hpp"

namespace flagfall {

/// A set-up from which play can go on: one king a side, the side that is not to move not in check, no pawn on
/// an end rank, and only usable castling and en passant rights. It need not be reachable.
class Position {
 public:
  /// The initial position (FIDE 2.3).
  Position();

  /// The Chess960 array with this number, from 0 to 959. Number 518 is the normal one.
  [[nodiscard]] static Result<Position> chess960(int id);

  /// Checks a set-up, and drops the rights that cannot be used.
  [[nodiscard]] static Result<Position> from_setup(Setup setup);

  /// For a set-up that is known to have come from a position.
  [[nodiscard]] static Position from_setup_unchecked(const Setup& setup) { return Position(setup); }

  [[nodiscard]] const Setup& setup() const { return setup_; }
  /// Whatever can be asked of a set-up can be asked of a position.
  operator const Setup&() const { return setup_; }

  [[nodiscard]] const Board& board() const { return setup_.board; }
  [[nodiscard]] Color turn() const { return setup_.turn; }

  [[nodiscard]] MoveList legal_moves() const { return flagfall::legal_moves(setup_); }
  [[nodiscard]] bool is_legal(Move move) const { return flagfall::is_legal(setup_, move); }
  [[nodiscard]] Bitboard checkers() const { return board().checkers(turn()); }
  [[nodiscard]] bool is_check() const { return checkers() != 0; }
  /// FIDE 5.1.1.
  [[nodiscard]] bool is_checkmate() const { return is_check() && !has_more_moves_than(setup_, 0); }
  /// FIDE 5.2.1.
  [[nodiscard]] bool is_stalemate() const { return !is_check() && !has_more_moves_than(setup_, 0); }

  /// The position after `move`, unless the move is illegal.
  [[nodiscard]] Result<Position> play(Move move) const;

  /// Plays a legal move in place, or a null move when not in check.
  void play_unchecked(Move move);

  [[nodiscard]] Position after_unchecked(Move move) const {
    Position next = *this;
    next.play_unchecked(move);
    return next;
  }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  explicit Position(const Setup& setup) : setup_(setup) {}

  Setup setup_;
};

}  // namespace flagfall
