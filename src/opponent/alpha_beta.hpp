#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "opponent/memory.hpp"
#include "opponent/skill.hpp"
#include "opponent/weights.hpp"

namespace flagfall::engine {

/// What scripts/tune varies. `tune pruning` plays the engine against itself without each kind.
struct Method {
  const Weights* weights = &kWeights;
  /// Near the leaves, a position far above beta is not searched.
  bool stand_when_far_ahead = true;
  /// Nor is one that stays above beta though the side to move passes.
  bool null_move = true;
  /// Quiet moves late in the order are first searched less deeply.
  bool reduce_late_moves = true;
  /// Near the leaves, moves are skipped that come late, give material away, or cannot reach alpha.
  bool skip_hopeless_moves = true;
  /// Quiescence skips captures that lose material, or that win too little to reach alpha.
  bool skip_losing_captures = true;
};

/// Where a search begins.
struct Root {
  Setup setup;
  /// The hashes of the game's earlier positions, oldest first.
  std::vector<std::uint64_t> earlier;
  /// The moves to choose from. There is at least one.
  std::vector<Move> moves;
};

/// The best that has been found.
struct Variation {
  std::vector<Move> moves;
  Value value = 0;
};

/// A principal-variation search to one depth, with quiescence. Its stack is explicit, so that it can stop
/// after any node and go on later: a page stays alive with no worker, and the result does not depend on where
/// it stopped.
class AlphaBeta {
 public:
  AlphaBeta(Root root, const Skill& skill, const Method& method, Memory& memory);

  /// Begins a pass. What earlier passes learnt is kept.
  void begin(int depth);
  /// Goes on until the pass is over, which gives true, or until `nodes()` reaches `limit`.
  bool run(std::int64_t limit);

  [[nodiscard]] std::int64_t nodes() const { return nodes_; }
  /// A pass tries the last one's best move first, so an unfinished pass can only improve on it.
  [[nodiscard]] const Variation& best() const { return best_; }

 private:
  /// How the child that is being searched was asked. Each way is cheaper than the next, which checks it.
  enum class Probe : std::uint8_t { kPass, kReduced, kNarrow, kFull };

  struct Window {
    int depth;
    Value alpha;
    Value beta;
  };

  /// One position on the path from the root.
  struct Frame {
    Setup setup;
    std::uint64_t key;
    bool in_check;
    /// The plies since the last capture, pawn move or pass.
    int reversible;
    /// Quiescence begins at 0.
    int depth;
    Value alpha;
    Value beta;
    /// Whether the window was opened wide, so that the line from here may be the one that is played.
    bool principal;
    /// Whether one move is expected to refute the last.
    bool expects_cut;
    /// The evaluation with no search.
    Value standing;
    /// Whether that is better than at this side's last turn. If so, less is pruned.
    bool improving;
    Value best;
    Bound bound;
    /// The best move so far, or the table's.
    Move hint;
    /// What the table knew.
    Finding known;
    /// While the table's move is on trial, the others are searched without it. These are kept for afterwards.
    std::optional<Window> before_trial;
    /// The plies added to the table's move, if no other came near it.
    int extension;
    /// The squares that the other side attacks.
    Bitboard threats;
    /// This position's part of `moves_`. Those before `next` have been searched.
    std::size_t first, next, end;
    /// How many have been searched or skipped.
    int taken;
    Move move;
    Probe probe;
    std::array<Move, kMaxPly> line;
    int line_length;
  };

  // Each of these works on the top frame. It gives that position's value, or else has pushed a child.
  std::optional<Value> open();
  std::optional<Value> try_shortcuts();
  std::optional<Value> hear(Value value);
  std::optional<Value> try_hint_alone();
  std::optional<Value> try_moves();
  std::optional<Value> try_next_move();
  std::optional<Value> close();

  void aim(Value guess);
  void make(Move move);
  void descend(Probe probe, int reduction = 0);
  void improve(Value value);
  void learn();
  [[nodiscard]] bool is_drawn() const;

  // In move_picking.cpp.
  bool list_moves();
  std::optional<RankedMove> pick_move();

  // In pruning.cpp.
  [[nodiscard]] bool may_pass() const;
  [[nodiscard]] bool may_skip() const;
  [[nodiscard]] int depth_for_late_move() const;
  [[nodiscard]] bool is_too_late(int rank) const;
  [[nodiscard]] bool gives_too_much(RankedMove ranked) const;
  [[nodiscard]] bool is_idle_capture(Move move) const;
  [[nodiscard]] int late_move_reduction(RankedMove ranked) const;

  [[nodiscard]] MoveOrder::Place place() const;
  [[nodiscard]] Value standing() { return memory_.judge.value(top_->setup, top_->key, *method_.weights); }
  [[nodiscard]] Value bias() const { return ply_ == 0 ? skill_.bias(frames_[0].move) : 0; }

  Root root_;
  Skill skill_;
  Method method_;
  Memory& memory_;
  std::vector<Frame> frames_;
  std::vector<RankedMove> moves_;
  int ply_ = 0;
  /// The frame of that ply.
  Frame* top_ = frames_.data();
  std::int64_t nodes_ = 0;
  /// A pass looks only for values this near its guess, and looks again more widely if it finds none.
  Value leeway_ = kInfinite;
  Variation best_;
};

}  // namespace flagfall::engine
