#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "self_play.hpp"

namespace flagfall::tune {

/// A quiet position, as the evaluation sees it, and how it turned out.
struct Sample {
  struct Count {
    std::uint16_t weight;
    std::int16_t times;
  };
  /// White's less Black's.
  std::vector<Count> counts;
  /// Of each side's siege of the other king.
  ByColor<std::vector<Count>> sieges;
  /// How much of the sum counts, from 0 to 1.
  float share;
  /// The share of the opening's weights, from 0 to 1.
  float phase;
  /// The score that White could expect.
  float target;
};

void add_samples(const PlayedGame& game, std::vector<Sample>& samples);

/// The weights that best predict the targets: least squares by Adam, drawn weakly to `first_weights`.
[[nodiscard]] engine::Weights fit(const std::vector<Sample>& samples);

/// The text of src/opponent/weights.hpp.
[[nodiscard]] std::string to_header(const engine::Weights& weights);

}  // namespace flagfall::tune
