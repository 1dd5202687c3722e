#include "self_play.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "board/legality.hpp"

namespace flagfall::tune {
namespace {

using engine::Analysis;
using engine::Root;

constexpr std::size_t kTableSize = 1 << 16;
constexpr int kRandomPlies = 4;
constexpr int kWonCentipawns = 700;
constexpr int kPliesToAgree = 6;

engine::Value value_of(const Analysis& analysis) {
  if (analysis.mate) return *analysis.mate > 0 ? engine::kMate : -engine::kMate;
  return analysis.centipawns;
}

Move random_move(const Setup& setup, std::span<const Move> moves, std::uint32_t seed) {
  return moves[engine::scatter(position_hash(setup) + seed) % moves.size()];
}

Position opening(std::uint32_t seed) {
  Position position = seed % 4 == 3 ? *Position::chess960(engine::scatter(seed) % 960) : Position();
  for (int ply = 0; ply < kRandomPlies && !position.is_checkmate(); ++ply) {
    position.play_unchecked(random_move(position, position.legal_moves(), seed));
  }
  return position;
}

}  // namespace

Player by_nodes(std::int64_t nodes, const engine::Method& method) {
  const auto memory = std::make_shared<engine::Memory>(kTableSize);
  return [=](const Root& root) {
    engine::Search search(root, {.nodes = nodes}, method, memory.get());
    search.advance();
    return search.analysis();
  };
}

PlayedGame play(const Player& white, const Player& black, std::uint32_t seed) {
  Position position = opening(seed);
  PlayedGame game{.seed = seed};
  Root root;
  int agreed = 0;
  while (true) {
    const MoveList moves = position.legal_moves();
    const bool whites_turn = position.turn() == Color::kWhite;
    if (position.is_checkmate()) game.score = whites_turn ? 0 : 1;
    const std::uint64_t key = position_hash(position);
    if (moves.empty() || position.setup().halfmoves >= 100 || std::ranges::count(root.earlier, key) >= 2)
      break;

    root.setup = position;
    root.moves.assign(moves.begin(), moves.end());
    const Analysis analysis = (whites_turn ? white : black)(root);
    game.turns.push_back({.setup = position, .move = analysis.line.front(), .value = value_of(analysis)});
    const int winner = std::clamp(value_of(analysis) / kWonCentipawns, -1, 1);
    agreed = winner * agreed > 0 ? agreed + winner : winner;
    if (std::abs(agreed) == kPliesToAgree) {
      game.score = agreed > 0 ? 1 : 0;
      break;
    }
    root.earlier.push_back(key);
    position.play_unchecked(analysis.line.front());
  }
  return game;
}

std::string to_line(const PlayedGame& game) {
  std::ostringstream line;
  line << game.seed << ' ' << game.score;
  for (const PlayedGame::Turn& turn : game.turns) line << ' ' << turn.move.bits() << ' ' << turn.value;
  return line.str();
}

PlayedGame from_line(const std::string& line) {
  std::istringstream words(line);
  PlayedGame game;
  words >> game.seed >> game.score;
  Position position = opening(game.seed);
  std::uint16_t bits = 0;
  for (engine::Value value = 0; words >> bits >> value && is_legal(position, Move::from_bits(bits));) {
    game.turns.push_back({.setup = position, .move = Move::from_bits(bits), .value = value});
    position.play_unchecked(Move::from_bits(bits));
  }
  return game;
}

std::string match(const Player& first, const Player& second, int games) {
  double sum = 0;
  double squares = 0;
  for (int index = 0; index < games; ++index) {
    const double score =
        index % 2 == 0 ? play(first, second, index / 2).score : 1 - play(second, first, index / 2).score;
    sum += score;
    squares += score * score;
  }
  const double mean = sum / games;
  const double error = 1.96 * std::sqrt(((squares / games) - (mean * mean)) / games);
  std::ostringstream text;
  text.precision(1);
  text << std::fixed << 100 * mean << "% ± " << 100 * error << " in " << games << " games";
  return text.str();
}

}  // namespace flagfall::tune
