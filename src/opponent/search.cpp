#include "opponent/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "board/movegen.hpp"

namespace flagfall::engine {
namespace {

constexpr std::int64_t kSmallestTable = 1 << 10;
/// What a memory holds knows nothing of the fifty-move count, so from this count on it is not used.
constexpr std::uint32_t kLateCount = 60;
/// Pruning can hide a faster mate, so the search goes this many plies beyond one that it has found.
constexpr int kPliesBeyondMate = 4;

Root root_of(const Position& position, std::span<const Position> earlier, std::span<const Move> allowed) {
  Root root{.setup = position};
  for (const Position& each : earlier) root.earlier.push_back(position_hash(each));
  MoveList moves = legal_moves_to(position, kAllSquares);
  const auto is_allowed = [&](Move move) { return std::ranges::count(allowed, move) != 0; };
  if (std::ranges::any_of(moves, is_allowed)) moves.retain(is_allowed);
  root.moves.assign(moves.begin(), moves.end());
  return root;
}

void keep_mate_if_any(Root& root) {
  const Position position = Position::from_setup_unchecked(root.setup);
  const auto mates = [&](Move move) { return position.after_unchecked(move).is_checkmate(); };
  const auto mate = std::ranges::find_if(root.moves, mates);
  if (mate != root.moves.end()) root.moves = {*mate};
}

Skill skill_of(const Position& position, const SearchOptions& options) {
  Skill skill;
  if (options.level) {
    skill =
        Skill::of_level(std::clamp(*options.level, kWeakestLevel, kStrongestLevel), position, options.seed);
    if (legal_moves_to(position, kAllSquares).size() == 1) skill.depth = 1;
  }
  skill.nodes = std::min(skill.nodes, options.nodes);
  return skill;
}

}  // namespace

Search::Search(const Position& position, const SearchOptions& options, std::span<const Position> earlier,
               std::span<const Move> allowed)
    : Search(root_of(position, earlier, allowed), skill_of(position, options), {},
             position.setup().halfmoves < kLateCount ? options.memory : nullptr) {}

Search::Search(Root root, const Skill& skill, const Method& method, Memory* memory)
    : turn_(root.setup.turn), skill_(skill) {
  if (root.moves.empty()) return;
  if (skill.spots_mate) keep_mate_if_any(root);
  // What a weak level believes is kept from others.
  if (memory == nullptr || skill.blindness != 0) {
    const auto slots = std::clamp<std::int64_t>(skill.nodes, kSmallestTable, Memory::kLargestTable);
    own_memory_ = std::make_unique<Memory>(std::bit_ceil(static_cast<std::size_t>(slots)));
    memory = own_memory_.get();
  }
  tree_.emplace(std::move(root), skill, method, *memory);
  tree_->begin(1);
  over_ = false;
}

bool Search::advance(std::int64_t nodes) {
  if (over_) return true;
  const std::int64_t limit = tree_->nodes() + std::min(nodes, skill_.nodes - tree_->nodes());
  while (!over_ && tree_->run(limit)) {
    ++depth_;
    over_ = depth_ == skill_.depth || depth_ >= kMate - std::abs(tree_->best().value) + kPliesBeyondMate;
    tree_->begin(depth_ + 1);
  }
  over_ = over_ || tree_->nodes() >= skill_.nodes;
  return over_;
}

Analysis Search::analysis() const {
  if (!tree_) return {};
  Analysis analysis{.line = tree_->best().moves, .depth = depth_, .nodes = tree_->nodes()};
  const Value value = turn_ == Color::kWhite ? tree_->best().value : -tree_->best().value;
  if (is_mate(value)) {
    const int moves = (kMate - std::abs(value) + 1) / 2;
    analysis.mate = value > 0 ? moves : -moves;
  } else {
    analysis.centipawns = value;
  }
  return analysis;
}

}  // namespace flagfall::engine
