#include "steps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <unordered_map>

namespace flagfall::packing {
namespace {

constexpr std::size_t kLongestCopy = 250;
constexpr int kMostTried = 1000;
/// Each pass chooses at the prices that the last one's steps would have had. More passes would save a little,
/// but with more plain bytes, which are slower to read.
constexpr int kPasses = 4;

/// The steps that could begin at one place: the plain byte, and then copies, each longer than the last.
using Choices = std::vector<Step>;

/// Finds the copies that each place could begin with.
class Survey {
 public:
  std::vector<Choices> choices_in(const Run& run) {
    std::vector<Choices> all;
    int context = run.is_code ? kOpcode : kData;
    for (std::span rest = run.bytes; !rest.empty(); rest = rest.subspan(1)) {
      all.push_back(choices_at(context, rest.first(std::min(rest.size(), kLongestCopy))));
      context = context_after(context, rest.front());
    }
    return all;
  }

 private:
  struct Start {
    std::span<const std::uint8_t> bytes;
    int count;
  };

  Choices choices_at(int context, std::span<const std::uint8_t> bytes) {
    Choices choices{{.context = context, .byte = bytes.front(), .distance = 0, .length = 1}};
    const int count = counts_[context]++;
    if (bytes.size() < kShortestCopy) return choices;
    std::uint64_t key = context;
    for (const std::uint8_t byte : bytes.first(kShortestCopy)) key = (key << 8U) | byte;
    std::vector<Start>& earlier = starts_[key];
    for (const Start& start : earlier | std::views::reverse | std::views::take(kMostTried)) {
      if (count - start.count > kFarthestCopy) break;
      const auto length = static_cast<int>(std::ranges::mismatch(bytes, start.bytes).in1 - bytes.begin());
      if (length <= choices.back().length) continue;
      choices.push_back({.context = context, .byte = 0, .distance = count - start.count, .length = length});
    }
    earlier.push_back({.bytes = bytes, .count = count});
    return choices;
  }

  std::array<int, kContexts> counts_{};
  /// By a context and the bytes that follow it.
  std::unordered_map<std::uint64_t, std::vector<Start>> starts_;
};

/// In bits, for no and for yes to each question.
using Prices = std::vector<std::array<float, 2>>;

Prices prices_after(const std::vector<std::vector<Step>>& runs) {
  Prices prices(kQuestions, {0.5F, 0.5F});
  for (const Step& step : runs | std::views::join) {
    tell_step([&](int question, bool answer) { ++prices[question][answer ? 1 : 0]; }, step);
  }
  for (auto& [no, yes] : prices) {
    const float odds = yes / no;
    no = std::log2(1 + odds);
    yes = std::log2(1 + (1 / odds));
  }
  return prices;
}

std::vector<Step> cheapest_steps(const std::vector<Choices>& places, const Prices& prices) {
  std::vector<double> costs(places.size() + 1, std::numeric_limits<double>::infinity());
  std::vector<Step> arrivals(places.size() + 1);
  costs[0] = 0;
  for (std::size_t at = 0; at < places.size(); ++at) {
    int shortest = 1;
    for (Step step : places[at]) {
      const int longest = step.length;
      for (step.length = shortest; step.length <= longest; ++step.length) {
        double cost = costs[at];
        tell_step([&](int question, bool answer) { cost += prices[question][answer ? 1 : 0]; }, step);
        if (cost >= costs[at + step.length]) continue;
        costs[at + step.length] = cost;
        arrivals[at + step.length] = step;
      }
      shortest = std::max(longest + 1, kShortestCopy);
    }
  }
  std::vector<Step> steps;
  for (std::size_t at = places.size(); at > 0; at -= arrivals[at].length) steps.push_back(arrivals[at]);
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

std::vector<std::vector<Step>> choose_steps(const std::vector<Run>& runs) {
  Survey survey;
  std::vector<std::vector<Choices>> choices;
  choices.reserve(runs.size());
  for (const Run& run : runs) choices.push_back(survey.choices_in(run));
  std::vector<std::vector<Step>> steps(runs.size());
  for (int pass = 0; pass < kPasses; ++pass) {
    const Prices prices = prices_after(steps);
    for (std::size_t run = 0; run < runs.size(); ++run) steps[run] = cheapest_steps(choices[run], prices);
  }
  return steps;
}

}  // namespace flagfall::packing
