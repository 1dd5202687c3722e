#pragma once

#include "board/setup.hpp"
#include "opponent/terms.hpp"
#include "opponent/value.hpp"

namespace flagfall::engine {

/// The part of the evaluation that depends only on pawns and kings, for White.
[[nodiscard]] Weight weigh_pawns(const Board& board, const Weights& weights);

/// What a position is worth to the side to move, with no search. `pawns` is what `weigh_pawns` gives.
[[nodiscard]] Value evaluate(const Setup& setup, const Weights& weights, Weight pawns);

[[nodiscard]] inline Value evaluate(const Setup& setup, const Weights& weights) {
  return evaluate(setup, weights, weigh_pawns(setup.board, weights));
}

}  // namespace flagfall::engine
