#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model.hpp"

namespace flagfall::packing {

/// Bytes that are all code, or all not. No copy runs past the end of one.
struct Run {
  std::span<const std::uint8_t> bytes;
  bool is_code;
};

struct Step {
  int context;
  std::uint8_t byte;
  /// It is 0 for a plain byte.
  int distance;
  int length;
};

/// For each run of a module, the steps that take about the fewest bits.
[[nodiscard]] std::vector<std::vector<Step>> choose_steps(const std::vector<Run>& runs);

// These call `tell(question, answer)` in the order in which unpack.cpp asks.

void tell_bits(auto& tell, int first, int count, int value) {
  for (int left = count; left > 0; --left)
    tell(first + ((value | (1 << count)) >> left), (value >> (left - 1)) & 1);
}

void tell_number(auto& tell, int first, int value) {
  const int count = std::bit_width(static_cast<unsigned>(value)) - 1;
  tell_bits(tell, first, 4, count);
  for (int bit = count - 1; bit >= 0; --bit) tell(kTossUp, (value >> bit) & 1);
}

void tell_step(auto&& tell, const Step& step) {
  const int row = step.context * kRow;
  tell(row, step.distance > 0);
  if (step.distance == 0) return tell_bits(tell, row, 8, step.byte);
  tell_number(tell, row + kDistanceQuestions, step.distance);
  tell_number(tell, row + kLengthQuestions, step.length - kShortestCopy + 1);
}

}  // namespace flagfall::packing
