// Tunes and measures the opponent by self-play. Budgets are in nodes, so a run gives the same games anywhere.
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "fit.hpp"

namespace {

using namespace flagfall::engine;
using namespace flagfall::tune;

constexpr std::string_view kUsage =
    "tune play GAMES NODES [FIRST_SEED] >> games.txt\n"
    "tune fit < games.txt > weights.hpp\n"
    "tune pruning GAMES NODES [KIND]\n";

void play_games(int games, int nodes, int first_seed) {
  const Player player = by_nodes(nodes, {});
  for (int game = 0; game < games; ++game) {
    std::cout << to_line(play(player, player, first_seed + game)) << '\n' << std::flush;
  }
}

bool fit_games() {
  std::vector<Sample> samples;
  for (std::string line; std::getline(std::cin, line);) add_samples(from_line(line), samples);
  std::cerr << samples.size() << " positions to fit\n";
  if (!samples.empty()) std::cout << to_header(fit(samples));
  return !samples.empty();
}

void measure_pruning(int games, int nodes, std::string_view only) {
  const std::pair<std::string_view, Method> rivals[] = {
      {"stand_when_far_ahead", {.stand_when_far_ahead = false}},
      {"null_move", {.null_move = false}},
      {"reduce_late_moves", {.reduce_late_moves = false}},
      {"skip_hopeless_moves", {.skip_hopeless_moves = false}},
      {"skip_losing_captures", {.skip_losing_captures = false}},
  };
  for (const auto& [name, without] : rivals) {
    if (!only.empty() && name != only) continue;
    const std::string score = match(by_nodes(nodes, {}), by_nodes(nodes, without), games);
    std::cout << "With " << name << " against without: " << score << '\n' << std::flush;
  }
}

}  // namespace

int main(int count, char** words) {
  const auto number = [&](int index, int otherwise) {
    return index < count ? std::atoi(words[index]) : otherwise;
  };
  const int games = number(2, 0);
  const int nodes = number(3, 0);
  if (count == 2 && std::string_view(words[1]) == "fit") return fit_games() ? EXIT_SUCCESS : EXIT_FAILURE;
  const std::string_view job = games > 0 && nodes > 0 ? words[1] : "";
  if (job == "play") {
    play_games(games, nodes, number(4, 0));
  } else if (job == "pruning") {
    measure_pruning(games, nodes, count > 4 ? words[4] : "");
  } else {
    std::cerr << kUsage;
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
