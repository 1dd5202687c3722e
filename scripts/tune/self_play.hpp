#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "opponent/search.hpp"

namespace flagfall::tune {

using Player = std::function<engine::Analysis(const engine::Root& root)>;

[[nodiscard]] Player by_nodes(std::int64_t nodes, const engine::Method& method);

struct PlayedGame {
  struct Turn {
    Setup setup;
    Move move;
    /// What the mover thought, from White's side.
    engine::Value value;
  };
  std::uint32_t seed = 0;
  /// After the random moves.
  std::vector<Turn> turns;
  /// For White: 1, 0.5 or 0.
  double score = 0.5;
};

/// The seed picks the first few moves at random, and for one game in four a Chess960 array. A game ends
/// when both players have agreed for some moves that it is won.
[[nodiscard]] PlayedGame play(const Player& white, const Player& black, std::uint32_t seed);

/// One line: the seed, the score, and each turn's move and value.
[[nodiscard]] std::string to_line(const PlayedGame& game);
[[nodiscard]] PlayedGame from_line(const std::string& line);

/// Plays each opening with both colours, and gives the first player's score with its 95% interval, as text.
[[nodiscard]] std::string match(const Player& first, const Player& second, int games);

}  // namespace flagfall::tune
