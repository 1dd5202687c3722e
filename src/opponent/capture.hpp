#pragma once

#include "board/setup.hpp"
#include "opponent/value.hpp"

namespace flagfall::engine {

/// The prices that every beginner learns. They order moves and weigh trades; the evaluation has its own.
constexpr Value price(Role role) {
  constexpr std::array kPrices{100, 300, 300, 500, 900, kLargestEvaluation};
  return kPrices[static_cast<std::size_t>(role)];
}

/// Whether a move takes a man or makes a queen.
inline bool wins_material(const Setup& setup, Move move) {
  return contains(setup.board.of(opponent(setup.turn)), move.to()) || move.is_en_passant() ||
         move.promotion() == Role::kQueen;
}

/// The price of what such a move wins, if nothing is taken back.
inline Value prize(const Setup& setup, Move move) {
  const std::optional<Role> taken = captured_role(setup, move);
  return (taken ? price(*taken) : 0) + (move.promotion() ? price(Role::kQueen) - price(Role::kPawn) : 0);
}

/// Whether the mover ends more than `margin` worse off if both sides go on taking on the move's square while
/// it pays, cheapest man first. Pins are ignored.
[[nodiscard]] bool loses_exchange(const Setup& setup, Move move, Value margin = 0);

}  // namespace flagfall::engine
