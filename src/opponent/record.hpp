#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace flagfall::engine {

/// A record is a running score of how something has fared in the search. It stays within this.
inline constexpr int kRecordLimit = 5000;

/// Each step also wears down what was there, so that a record favours the recent.
inline void nudge(std::int16_t& record, int step) {
  step = std::clamp(step, -kRecordLimit / 4, kRecordLimit / 4);
  record += step - (record * std::abs(step) / kRecordLimit);
}

}  // namespace flagfall::engine
