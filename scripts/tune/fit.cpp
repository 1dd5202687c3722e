#include "fit.hpp"

#include <cmath>
#include <ranges>

#include "first_weights.hpp"
#include "opponent/capture.hpp"
#include "opponent/endgame.hpp"
#include "opponent/features.hpp"

namespace flagfall::tune {
namespace {

using namespace engine;

/// A lead of this many centipawns makes the odds e to 1. It fixes the scale of the weights.
constexpr double kScale = 170;
/// A target blends the search's opinions of the positions that followed, and at last the result. Each ply
/// counts this much of the one before. The result alone is true, but too noisy.
constexpr double kPersistence = 0.93;
constexpr int kSteps = 2500;
constexpr std::size_t kBatch = 8192;
constexpr double kFirstStride = 2;
/// Keeps a weight that few positions bear on from running away.
constexpr double kPull = 1e-6;

/// The opening's weight, then the ending's, for each in turn.
using Vector = std::array<double, 2 * std::size_t{kWeightCount}>;

Vector to_vector(const Weights& weights) {
  Vector vector{};
  for (std::size_t index = 0; index < weights.size(); ++index) {
    vector[2 * index] = weights[index].opening();
    vector[(2 * index) + 1] = weights[index].ending();
  }
  return vector;
}

double expected_score(double centipawns) { return 1 / (1 + std::exp(-centipawns / kScale)); }

struct Sum {
  double opening = 0;
  double ending = 0;
};

Sum sum_of(const std::vector<Sample::Count>& counts, const Vector& weights) {
  Sum sum;
  for (const auto [index, times] : counts) {
    sum.opening += times * weights[2UL * index];
    sum.ending += times * weights[(2UL * index) + 1];
  }
  return sum;
}

void spread(const std::vector<Sample::Count>& counts, Sum slope, Vector& gradient) {
  for (const auto [index, times] : counts) {
    gradient[2UL * index] += times * slope.opening;
    gradient[(2UL * index) + 1] += times * slope.ending;
  }
}

double sign_of(Color color) { return color == Color::kWhite ? 1 : -1; }

/// Follows src/opponent/evaluation.cpp.
void add_gradient(const Sample& sample, const Vector& weights, Vector& gradient) {
  Sum sum = sum_of(sample.counts, weights);
  ByColor<double> pressures;
  for (const Color color : kColors) {
    const Sum siege = sum_of(sample.sieges[color], weights);
    pressures[color] = std::max(siege.opening, 0.0);
    sum.opening += sign_of(color) * pressures[color] * pressures[color] / kSiegeScale;
    sum.ending += sign_of(color) * siege.ending;
  }
  const double score = expected_score(sample.share * std::lerp(sum.ending, sum.opening, sample.phase));
  const double error = (score - sample.target) * 4 * score * (1 - score) * sample.share / kBatch;
  const Sum slope{.opening = error * sample.phase, .ending = error * (1 - sample.phase)};
  spread(sample.counts, slope, gradient);
  for (const Color color : kColors) {
    spread(sample.sieges[color],
           {.opening = sign_of(color) * slope.opening * 2 * pressures[color] / kSiegeScale,
            .ending = sign_of(color) * slope.ending},
           gradient);
  }
}

/// The tally that keeps the counts.
struct Counter {
  Sample& sample;
  Color side = Color::kWhite;
  std::array<int, kWeightCount> totals{};

  void add(const Term& term, int index, int times) {
    totals[term.first + index] += side == Color::kWhite ? times : -times;
  }
  void besiege(const Term& term, int index, int times) {
    if (times != 0) sample.sieges[side].emplace_back(term.first + index, times);
  }
  void change_sides() { side = opponent(side); }
};

Sample sample_of(const Setup& setup, int share, double target) {
  Sample sample{.share = static_cast<float>(share) / kWholeShare,
                .phase = static_cast<float>(phase(setup.board)) / kFullPhase,
                .target = static_cast<float>(target)};
  Counter counter{.sample = sample};
  PawnFeatures(setup.board, counter).count_all();
  Features(setup, counter).count_all();
  for (int index = 0; index < kWeightCount; ++index) {
    if (counter.totals[index] != 0) sample.counts.emplace_back(index, counter.totals[index]);
  }
  sample.counts.shrink_to_fit();
  return sample;
}

/// Whether the evaluation alone is meant to judge this position.
bool is_telling(const PlayedGame::Turn& turn) {
  const Setup& setup = turn.setup;
  return !is_mate(turn.value) && setup.board.checkers(setup.turn) == 0 && !wins_material(setup, turn.move) &&
         setup.halfmoves < 30 && !hunter_of_bare_king(setup.board);
}

}  // namespace

void add_samples(const PlayedGame& game, std::vector<Sample>& samples) {
  double target = game.score;
  for (const PlayedGame::Turn& turn : std::views::reverse(game.turns)) {
    target = std::lerp(expected_score(turn.value), target, kPersistence);
    const int share = winning_share(turn.setup.board, turn.value > 0 ? Color::kWhite : Color::kBlack);
    if (is_telling(turn) && share >= kWholeShare / 4) samples.push_back(sample_of(turn.setup, share, target));
  }
}

Weights fit(const std::vector<Sample>& samples) {
  const Vector anchor = to_vector(first_weights());
  Vector weights = anchor;
  Vector momentum{};
  Vector energy{};
  std::uint64_t drawn = 0;
  for (int step = 1; step <= kSteps; ++step) {
    Vector gradient{};
    for (std::size_t each = 0; each < kBatch; ++each) {
      add_gradient(samples[scatter(drawn++) % samples.size()], weights, gradient);
    }
    const double stride = kFirstStride * (kSteps - step) / kSteps;
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const double slope = gradient[index] + (kPull * (weights[index] - anchor[index]));
      momentum[index] = std::lerp(momentum[index], slope, 0.1);
      energy[index] = std::lerp(energy[index], slope * slope, std::max(0.01, 1.0 / step));
      weights[index] -= stride * momentum[index] / (std::sqrt(energy[index]) + 1e-9);
    }
  }
  Weights rounded{};
  for (std::size_t index = 0; index < rounded.size(); ++index) {
    rounded[index] = Weight(std::lround(weights[2 * index]), std::lround(weights[(2 * index) + 1]));
  }
  return rounded;
}

std::string to_header(const Weights& weights) {
  std::string text =
      "#pragma once\n\n#include \"opponent/terms.hpp\"\n\nnamespace flagfall::engine {\n\n"
      "// Written by scripts/tune from self-play. Do not edit.\n"
      "// clang-format off\ninline constexpr Weights kWeights{{\n";
  for (const Term& term : term::kAll) {
    text += "  // " + std::string(term.name);
    const int row = term.first == term::kSquare.first ? 4 : 8;
    for (int index = 0; index < term.size; ++index) {
      const Weight weight = weights[term.first + index];
      text += index % row == 0 ? "\n  {" : " {";
      text += std::to_string(weight.opening()) + ", " + std::to_string(weight.ending()) + "},";
    }
    text += '\n';
  }
  return text + "}};\n// clang-format on\n\n}  // namespace flagfall::engine\n";
}

}  // namespace flagfall::tune
