#include "opponent/evaluation.hpp"

#include <utility>

#include "opponent/endgame.hpp"
#include "opponent/features.hpp"

namespace flagfall::engine {
namespace {

/// Keeps the square of a siege within a weight, on any board.
constexpr int kFiercestSiege = 600;

/// The tally that adds up weights, for the side that is being counted.
struct Scales {
  const Weights& weights;
  Weight sum;
  Weight siege;

  void add(const Term& term, int index, int times) { sum.add(weights[term.first + index], times); }
  void besiege(const Term& term, int index, int times) { siege.add(weights[term.first + index], times); }

  void change_sides() {
    const Weight parts = std::exchange(siege, {});
    const int pressure = std::clamp(parts.opening(), 0, kFiercestSiege);
    sum.add({pressure * pressure / kSiegeScale, parts.ending()}, 1);
    sum.add(sum, -2);
  }
};

Value for_white(const Setup& setup, const Weights& weights, Weight pawns) {
  if (const std::optional<Color> hunter = hunter_of_bare_king(setup.board)) {
    const Value value = hunt_value(setup.board, *hunter);
    return *hunter == Color::kWhite ? value : -value;
  }
  Scales scales{.weights = weights, .sum = pawns};
  Features(setup, scales).count_all();
  const int share = phase(setup.board);
  const Value sum =
      ((scales.sum.opening() * share) + (scales.sum.ending() * (kFullPhase - share))) / kFullPhase;
  const Value value = sum * winning_share(setup.board, sum > 0 ? Color::kWhite : Color::kBlack) / kWholeShare;
  // An advantage fades as the fifty-move count runs, which urges the better side to get on.
  return value * (200 - static_cast<int>(std::min(setup.halfmoves, 100U))) / 200;
}

}  // namespace

Weight weigh_pawns(const Board& board, const Weights& weights) {
  Scales scales{.weights = weights};
  PawnFeatures(board, scales).count_all();
  return scales.sum;
}

Value evaluate(const Setup& setup, const Weights& weights, Weight pawns) {
  const Value value = std::clamp(for_white(setup, weights, pawns), -kLargestEvaluation, kLargestEvaluation);
  return setup.turn == Color::kWhite ? value : -value;
}

}  // namespace flagfall::engine
