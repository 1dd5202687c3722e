#include "opponent/skill.hpp"

#include "opponent/endgame.hpp"
#include "opponent/geometry.hpp"

namespace flagfall::engine {
namespace {

/// Spaced by the ladder in tests/bench/opponent.js. Levels that differed mainly in depth would lie too far
/// apart, as the deeper one would win nearly every game.
constexpr std::array<Skill, kStrongestLevel> kLevels{{
    {.depth = 1, .nodes = 1000, .misjudgement = 110, .blindness = 115},
    {.depth = 2, .nodes = 1000, .misjudgement = 80, .blindness = 82},
    {.depth = 4, .nodes = 3000, .misjudgement = 52, .blindness = 54},
    {.nodes = 5400, .misjudgement = 37, .blindness = 41},
    {.nodes = 16'000, .misjudgement = 21, .blindness = 21},
    {.nodes = 34'000, .misjudgement = 12, .blindness = 10},
    {.nodes = 66'000, .misjudgement = 6, .blindness = 3},
    {},
}};

/// From this level on, missing a mate in one would look absurd beside the rest of its play.
constexpr int kSpotsMateLevel = 4;

/// There is no book. In the first moves, any that is nearly the best may be played.
constexpr std::uint32_t kVariedMoves = 4;
constexpr Value kOpeningVariety = 16;

/// Enough to mate a bare king. Nobody enjoys waiting for a weak level to stumble on it.
constexpr std::int64_t kHuntNodes = 35'000;

/// How easily a person misses a move: from 1 for a short step forwards to 9 for a long diagonal retreat.
int obscurity(const Setup& setup, Move move) {
  const Square from = move.from();
  const Square to = move.to();
  const bool backwards = relative_rank(setup.turn, to.rank()) < relative_rank(setup.turn, from.rank());
  const bool slanting = from.file() != to.file() && from.rank() != to.rank();
  const int length = distance(from, to);
  return length + (backwards ? 1 : 0) + (slanting && length > 1 ? 1 : 0);
}

}  // namespace

Skill Skill::of_level(int level, const Setup& setup, std::uint32_t seed) {
  Skill skill = kLevels[level - kWeakestLevel];
  if (hunter_of_bare_king(setup.board) == setup.turn) return {.nodes = std::max(skill.nodes, kHuntNodes)};
  if (setup.fullmoves <= kVariedMoves && count(setup.board.occupied()) >= 28) {
    skill.misjudgement = std::max(skill.misjudgement, kOpeningVariety);
  }
  skill.spots_mate = level >= kSpotsMateLevel;
  skill.seed = scatter(position_hash(setup) + seed);
  return skill;
}

Value Skill::bias(Move move) const {
  if (misjudgement == 0) return 0;
  return static_cast<Value>(scatter(~seed + move.bits()) % ((2 * misjudgement) + 1)) - misjudgement;
}

bool Skill::overlooks(const Setup& setup, Move move, Move previous) const {
  // The man that has just moved draws the eye.
  const int attention = !previous.is_null() && move.to() == previous.to() ? 3 : 1;
  return static_cast<int>(scatter(seed + move.bits()) % 1000) * attention <
         blindness * obscurity(setup, move);
}

}  // namespace flagfall::engine
