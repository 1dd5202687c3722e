#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "board/position.hpp"
#include "opponent/alpha_beta.hpp"

namespace flagfall::engine {

inline constexpr std::int64_t kDefaultNodes = 100'000;

struct SearchOptions {
  /// From 1 to 8, or the nearest of those. With none, the search analyses: it has no whims in the opening,
  /// and looks deeply even at a forced move.
  std::optional<int> level = kStrongestLevel;
  /// The most positions to visit. A weak level may stop sooner.
  std::int64_t nodes = kDefaultNodes;
  /// The same position, options and seed give the same move on every platform.
  std::uint32_t seed = 0;
  /// For the top level or for analysis. It must outlive the search. With one, the seed does not fix the move.
  Memory* memory = nullptr;
};

/// What a search has found so far.
struct Analysis {
  /// The best move and the play expected after it. It is empty only when there is no move to make.
  std::vector<Move> line;
  /// From White's side, in hundredths of a pawn. It is 0 when `mate` is set.
  int centipawns = 0;
  /// Moves to mate, negative if it is Black who mates.
  std::optional<int> mate;
  /// In plies, of the last pass that was finished.
  int depth = 0;
  std::int64_t nodes = 0;
};

/// Iterative deepening that the caller drives, and may drop at any time. It reads no clock, and takes at most
/// about 2.9 MB.
class Search {
 public:
  /// `earlier` holds the game's positions before this one, oldest first. Only legal moves among `allowed`
  /// are considered, unless there are none.
  explicit Search(const Position& position, const SearchOptions& options = {},
                  std::span<const Position> earlier = {}, std::span<const Move> allowed = {});

  /// For the tuner.
  Search(Root root, const Skill& skill, const Method& method, Memory* memory = nullptr);

  /// Visits up to `nodes` more positions, and tells whether the search is over.
  bool advance(std::int64_t nodes = INT64_MAX);

  [[nodiscard]] Analysis analysis() const;

 private:
  Color turn_;
  Skill skill_;
  int depth_ = 0;
  /// Unless one is lent.
  std::unique_ptr<Memory> own_memory_;
  /// Empty when there is no move to make.
  std::optional<AlphaBeta> tree_;
  bool over_ = true;
};

}  // namespace flagfall::engine
