#include "opponent/alpha_beta.hpp"

#include <algorithm>
#include <utility>

#include "board/movegen.hpp"
#include "board/play.hpp"
#include "opponent/capture.hpp"
#include "opponent/endgame.hpp"
#include "opponent/evaluation.hpp"
#include "winnability/material.hpp"

namespace flagfall::engine {
namespace {

/// From this depth on, a pass's value is usually within the leeway of the last one's.
constexpr int kFirstAimedDepth = 5;
constexpr Value kFirstLeeway = 25;
/// From this depth on, the table's move is searched more deeply if no other comes near it.
constexpr int kFirstTrialDepth = 6;

}  // namespace

AlphaBeta::AlphaBeta(Root root, const Skill& skill, const Method& method, Memory& memory)
    : root_(std::move(root)), skill_(skill), method_(method), memory_(memory), frames_(kMaxPly) {
  memory_.table.begin_search();
  Frame& frame = frames_[0];
  frame.setup = root_.setup;
  frame.key = position_hash(frame.setup);
  frame.in_check = frame.setup.board.checkers(frame.setup.turn) != 0;
  frame.reversible = static_cast<int>(frame.setup.halfmoves);
  best_ = {.moves = {root_.moves.front()}, .value = standing()};
  // A bare king is soon out of moves, so that pruning would hide both mates and stalemates.
  if (hunter_of_bare_king(frame.setup.board)) {
    method_.stand_when_far_ahead = method_.null_move = method_.skip_hopeless_moves = false;
  }
}

void AlphaBeta::begin(int depth) {
  frames_[0].depth = depth;
  leeway_ = depth < kFirstAimedDepth ? 2 * kInfinite : kFirstLeeway;
  aim(shifted(best_.value, skill_.bias(best_.moves.front())));
}

void AlphaBeta::aim(Value guess) {
  frames_[0].alpha = std::max(guess - leeway_, -kInfinite);
  frames_[0].beta = std::min(guess + leeway_, kInfinite);
}

bool AlphaBeta::run(std::int64_t limit) {
  while (nodes_ < limit) {
    ++nodes_;
    std::optional<Value> value = open();
    while (value && ply_ > 0) {
      --ply_;
      --top_;
      value = hear(shifted(-*value, bias()));
    }
    if (!value) continue;
    if (frames_[0].bound == Bound::kExact) return true;
    leeway_ *= 3;
    aim(*value);
  }
  return false;
}

std::optional<Value> AlphaBeta::open() {
  Frame& frame = *top_;
  frame.line_length = 0;
  frame.first = frame.end = ply_ == 0 ? 0 : top_[-1].end;
  frame.principal = frame.beta - frame.alpha > 1;
  frame.best = -kInfinite;
  frame.bound = Bound::kAtMost;
  frame.standing = -kInfinite;
  frame.improving = false;
  frame.extension = 0;
  if (ply_ == 0) {
    if (!frame.in_check) frame.standing = standing();
    frame.hint = best_.moves.front();
    return try_moves();
  }
  if (is_drawn()) return 0;
  // No line from here can beat a mate that is already nearer.
  if (frame.alpha >= kMate - ply_) return frame.alpha;

  frame.known = memory_.table.find(frame.key, ply_);
  const Finding& known = frame.known;
  if (!frame.principal && known.depth >= frame.depth && known.settles(frame.alpha, frame.beta)) {
    return known.value;
  }
  frame.hint = known.move;
  if (ply_ == kMaxPly - 1) return standing();
  // With no move to try first, a deep search is wasteful. The next pass will find one in the table.
  if (method_.reduce_late_moves && frame.depth >= 4 && known.move.is_null()) --frame.depth;
  return frame.in_check ? try_moves() : try_shortcuts();
}

/// Asks first, by a shallow search, whether the table's move is the only good one.
std::optional<Value> AlphaBeta::try_hint_alone() {
  Frame& frame = *top_;
  const Finding& known = frame.known;
  if (frame.depth >= kFirstTrialDepth && known.depth >= frame.depth - 3 && known.bound >= Bound::kAtLeast &&
      !known.move.is_null() && !is_mate(known.value) && ply_ < 2 * frames_[0].depth) {
    frame.before_trial = {.depth = frame.depth, .alpha = frame.alpha, .beta = frame.beta};
    frame.beta = known.value - (2 * frame.depth);
    frame.alpha = frame.beta - 1;
    frame.depth = (frame.depth - 1) / 2;
    frame.principal = false;
  }
  return try_moves();
}

std::optional<Value> AlphaBeta::try_moves() {
  if (!list_moves()) {
    top_->before_trial.reset();
    return top_->in_check ? ply_ - kMate : 0;
  }
  return try_next_move();
}

std::optional<Value> AlphaBeta::try_next_move() {
  const Frame& frame = *top_;
  const std::optional<RankedMove> picked = pick_move();
  if (!picked) return close();
  make(picked->move());
  if (frame.next == frame.first + 1 || frame.depth <= 0) {
    descend(Probe::kFull);
  } else {
    const int reduction = late_move_reduction(*picked);
    descend(reduction > 0 ? Probe::kReduced : Probe::kNarrow, reduction);
  }
  return std::nullopt;
}

std::optional<Value> AlphaBeta::hear(Value value) {
  Frame& frame = *top_;
  if (frame.probe == Probe::kPass) return value >= frame.beta ? frame.beta : try_hint_alone();
  if (value > frame.alpha && frame.probe == Probe::kReduced) {
    descend(Probe::kNarrow);
    return std::nullopt;
  }
  if (value > frame.alpha && frame.probe == Probe::kNarrow && frame.principal) {
    descend(Probe::kFull);
    return std::nullopt;
  }
  frame.best = std::max(frame.best, value);
  if (value > frame.alpha) improve(value);
  return value >= frame.beta ? close() : try_next_move();
}

void AlphaBeta::make(Move move) {
  Frame& frame = *top_;
  Frame& child = top_[1];
  frame.move = move;
  child.setup = frame.setup;
  play_unchecked(child.setup, move);
  child.reversible = child.setup.halfmoves == 0 || move.is_null() ? 0 : frame.reversible + 1;
  child.key = position_hash(child.setup);
  child.in_check = child.setup.board.checkers(child.setup.turn) != 0;
}

void AlphaBeta::descend(Probe probe, int reduction) {
  Frame& frame = *top_;
  Frame& child = top_[1];
  frame.probe = probe;
  const int extension = frame.next == frame.first + 1 && probe == Probe::kFull ? frame.extension : 0;
  // A check costs no depth.
  child.depth = frame.depth - 1 - reduction + std::max<int>(extension, child.in_check && frame.depth > 0);
  child.expects_cut =
      probe == Probe::kReduced || (!frame.expects_cut && !(probe == Probe::kFull && frame.principal));
  if (frame.depth > 0) child.depth = std::max(child.depth, 0);
  child.beta = -shifted(frame.alpha, -bias());
  child.alpha = probe == Probe::kFull ? -shifted(frame.beta, -bias()) : child.beta - 1;
  ++ply_;
  ++top_;
}

/// The move just searched is the best so far.
void AlphaBeta::improve(Value value) {
  Frame& frame = *top_;
  const Frame& child = top_[1];
  frame.alpha = value;
  frame.hint = frame.move;
  frame.bound = value >= frame.beta ? Bound::kAtLeast : Bound::kExact;
  if (!frame.principal) return;
  frame.line[0] = frame.move;
  std::copy_n(child.line.begin(), child.line_length, frame.line.begin() + 1);
  frame.line_length = child.line_length + 1;
  if (ply_ > 0) return;
  best_.moves.assign(frame.line.begin(), frame.line.begin() + frame.line_length);
  best_.value = shifted(value, -bias());
}

std::optional<Value> AlphaBeta::close() {
  Frame& frame = *top_;
  if (const std::optional<Window> window = std::exchange(frame.before_trial, std::nullopt)) {
    frame.extension = frame.bound == Bound::kAtMost ? 1 : 0;
    frame.depth = window->depth;
    frame.alpha = window->alpha;
    frame.beta = window->beta;
    frame.principal = frame.beta - frame.alpha > 1;
    frame.best = -kInfinite;
    frame.bound = Bound::kAtMost;
    frame.hint = frame.known.move;
    return try_moves();
  }
  if (frame.depth > 0) learn();
  memory_.table.store(
      frame.key, ply_,
      {.move = frame.hint, .value = frame.best, .depth = std::max(frame.depth, 0), .bound = frame.bound});
  return frame.best;
}

/// Tells the move order and the judge how the search of this position came out.
void AlphaBeta::learn() {
  const Frame& frame = *top_;
  const bool by_capture = frame.bound != Bound::kAtMost && wins_material(frame.setup, frame.hint);
  if (frame.bound == Bound::kAtLeast) {
    const MoveOrder::Place here = place();
    for (std::size_t index = frame.first; index < frame.next; ++index) {
      const Move tried = moves_[index].move();
      if (by_capture && !wins_material(frame.setup, tried)) continue;
      memory_.order.learn(here, tried, tried == frame.hint ? frame.depth : -frame.depth);
    }
  }
  const Finding found{.value = frame.best, .bound = frame.bound};
  if (!frame.in_check && !by_capture && !is_mate(frame.best) &&
      found.settles(frame.standing, frame.standing)) {
    memory_.judge.learn(frame.setup, frame.best - frame.standing, frame.depth);
  }
}

/// Whether either player could have a draw for the asking (FIDE 5.2.2, 9.2 and 9.3).
bool AlphaBeta::is_drawn() const {
  const Frame& frame = *top_;
  const Setup& setup = frame.setup;
  if (setup.halfmoves >= 100 || (lacks_mating_material(setup.board, Color::kWhite) &&
                                 lacks_mating_material(setup.board, Color::kBlack))) {
    return !frame.in_check || !legal_moves_to(setup, kAllSquares).empty();
  }
  const int played = static_cast<int>(root_.earlier.size());
  const int oldest = std::max(ply_ - frame.reversible, -played);
  int times = 1;
  for (int ply = ply_ - 4; ply >= oldest; ply -= 2) {
    if ((ply >= 0 ? frames_[ply].key : root_.earlier[played + ply]) != frame.key) continue;
    // What could be repeated once within the search can be repeated again.
    if (ply > 0 || ++times == 3) return true;
  }
  return false;
}

}  // namespace flagfall::engine
