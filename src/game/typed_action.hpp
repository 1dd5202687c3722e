#pragma once

#include <cstdint>
#include <optional>

#include "board/move.hpp"
#include "clock/stopwatch.hpp"
#include "game/envelope.hpp"
#include "game/outcome.hpp"

namespace flagfall {

/// The numbers are part of the saved record: new kinds go at the end.
enum class ActionKind : std::uint8_t {
  kBegin,
  kPlay,
  kTouch,
  kMake,
  kPress,
  kStart,
  kPause,
  kResume,
  kResign,
  kOfferDraw,
  kAcceptDraw,
  kDeclineDraw,
  kClaimDraw,
  kClaimFlag,
  kClaimIllegalMove,
  kClaimQuickplay,
  kSeal,
  kUnseal,
  kAddTime,
  kSetTime,
  kWarn,
  kWaiveTouch,
  kForfeit,
  kAdjudicate,
  kCallFlag,
  kDeclareDraw,
  kRuleOnQuickplay,
  kGoBack,
  kWrongPosition,
  kReversedColors,
  kFlagFall,
  kFoundDead,
  kFinding,
  kTranscribe,
  kCloseTranscript,
  kRecordResult,
  kRecordClock,
  kRestartTurn,
  kCallArbiter,
  kAbort,
};

/// The arbiter's answers to a two-minute claim (FIDE III.4, III.5).
enum class QuickplayRuling : std::uint8_t { kDraw, kReject, kDefer, kAddBonus };

/// What the clocks show after the game has gone back (FIDE 7.1).
enum class ClocksOnReturn : std::uint8_t {
  /// Their times of then.
  kRestore,
  /// Their times of now.
  kKeep,
  /// Their times of then, and what rulings have given or taken since.
  kRestoreWithPenalties,
};

/// Something that a player or the arbiter does, or that the game observes. The functions of `action` and
/// `observation` show the fields that each kind has. The others stay unset.
struct TypedAction {
  ActionKind kind = ActionKind::kBegin;
  /// The player who acts, or whom the arbiter's command concerns.
  std::optional<Color> color;
  std::optional<Move> move;
  std::optional<Square> square;
  std::optional<Role> promotion;
  std::optional<Score> score;
  std::optional<Reason> reason;
  std::optional<Finding> finding;
  std::optional<ForfeitCause> cause;
  std::optional<QuickplayRuling> ruling;
  std::optional<ClocksOnReturn> clocks;
  bool two_hands = false;
  bool order_unknown = false;
  bool make_if_wrong = false;
  std::optional<Envelope> envelope;
  std::optional<int> ply;
  std::optional<int> chess960;
  std::optional<Millis> time;

  friend constexpr bool operator==(const TypedAction&, const TypedAction&) = default;
};

/// An action, and the time that ran on the clock between the event before and this one.
struct Event {
  TypedAction action;
  Millis elapsed{};

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// What a game logs of its own accord. Searches are among these, so that a log is replayed without them.
namespace observation {

constexpr TypedAction flag_fall() { return {.kind = ActionKind::kFlagFall}; }
constexpr TypedAction found_dead() { return {.kind = ActionKind::kFoundDead}; }
constexpr TypedAction finding(Finding finding) { return {.kind = ActionKind::kFinding, .finding = finding}; }

/// The clocks return to the start of this turn, after a takeback.
constexpr TypedAction restart_turn() { return {.kind = ActionKind::kRestartTurn}; }

/// The last position of an import is judged as usual.
constexpr TypedAction close_transcript() { return {.kind = ActionKind::kCloseTranscript}; }

/// A record says that the game ended so, or with no outcome that it goes on.
constexpr TypedAction record_result(const std::optional<Outcome>& outcome) {
  if (!outcome) return {.kind = ActionKind::kRecordResult};
  if (outcome->reason == Reason::kRecorded)
    return {.kind = ActionKind::kRecordResult, .score = outcome->score};
  return {.kind = ActionKind::kRecordResult,
          .color = outcome->subject,
          .score = outcome->score,
          .reason = outcome->reason,
          .finding = outcome->finding,
          .cause = outcome->cause};
}

/// A record says that a clock shows this.
constexpr TypedAction record_clock(Color of, Millis time) {
  return {.kind = ActionKind::kRecordClock, .color = of, .time = time};
}

}  // namespace observation
}  // namespace flagfall
