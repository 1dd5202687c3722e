#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "game/typed_action.hpp"

namespace flagfall {

/// A `TypedAction` as four numbers, which is how the log and the saved record keep it. Make one with the
/// functions of `action`. A sealed envelope does not fit, and is kept beside it.
struct Action {
  ActionKind kind = ActionKind::kBegin;
  Color color = Color::kWhite;
  /// `encode` shows what these two hold for each kind.
  std::uint16_t detail = 0;
  std::int64_t amount = 0;

  [[nodiscard]] constexpr Move move() const { return Move::from_bits(detail); }

  friend constexpr bool operator==(const Action&, const Action&) = default;
};

namespace packed {

/// The detail of a recorded result that says that the game goes on.
inline constexpr std::uint16_t kNoResult = 0xFF;

/// The bases in which a recorded result's amount holds its reason, finding and cause.
inline constexpr std::int64_t kReasonBase = 64;
inline constexpr std::int64_t kFindingBase = 16;

template <class Enum>
constexpr std::uint16_t number_of(std::optional<Enum> value) {
  return static_cast<std::uint16_t>(value.value_or(Enum{}));
}

}  // namespace packed

[[nodiscard]] constexpr Action encode(const TypedAction& action) {
  using enum ActionKind;
  using namespace packed;
  Action code{.kind = action.kind,
              .color = action.color.value_or(Color::kWhite),
              .detail = action.move ? action.move->bits() : std::uint16_t{0},
              .amount = action.time.value_or(Millis::zero()).count()};
  const auto with = [&code](int detail, std::int64_t amount = 0) {
    code.detail = static_cast<std::uint16_t>(detail);
    code.amount = amount;
    return code;
  };
  switch (action.kind) {
    case kTouch: return with(action.square.value_or(Square(0)).index(), number_of(action.promotion));
    case kMake: return with(code.detail, action.two_hands ? 1 : 0);
    case kClaimDraw:
    case kUnseal: return with(code.detail, (action.move ? 1 : 0) + (action.make_if_wrong ? 1 : 0));
    case kSeal: {
      const bool known = action.envelope && action.envelope->readings().size() == 1;
      return with((known ? action.envelope->readings()[0] : Move::null()).bits());
    }
    case kForfeit: return with(number_of(action.cause), action.color ? 0 : 1);
    case kAbort: return with(0, action.color ? 0 : 1);
    case kAdjudicate: return with(number_of(action.score));
    case kCallFlag: return with(action.order_unknown ? 1 : 0);
    case kRuleOnQuickplay: return with(number_of(action.ruling));
    case kGoBack: return with(number_of(action.clocks), action.ply.value_or(0));
    case kWrongPosition: return with(action.chess960 ? 1 : 0, action.chess960.value_or(0));
    case kFinding: return with(number_of(action.finding));
    case kTranscribe:
      return with(code.detail, action.time ? std::min(code.amount, kLongestTime.count()) + 1 : 0);
    case kRecordResult: {
      const std::int64_t grounds = number_of(action.finding) + (kFindingBase * number_of(action.cause));
      return with(action.score ? number_of(action.score) : kNoResult,
                  action.reason ? 1 + number_of(action.reason) + (kReasonBase * grounds) : 0);
    }
    // A colour, a move and a time have their own places. `is_well_formed` finds a field that has none.
    default: return code;
  }
}

/// Takes any numbers, and gives nothing for those that are out of range.
[[nodiscard]] std::optional<TypedAction> decode(const Action& code);

/// Whether an action has just the fields of its kind, each within its range.
[[nodiscard]] bool is_well_formed(const TypedAction& action);

namespace action {

/// A legal move and the press.
constexpr Action play(Move move) { return encode({.kind = ActionKind::kPlay, .move = move}); }

/// A deliberate touch by the player on move (FIDE 4.3).
constexpr Action touch(Square square) { return encode({.kind = ActionKind::kTouch, .square = square}); }

/// A new piece touches the square of promotion, which fixes the choice (FIDE 4.4.4).
constexpr Action touch_with(Square square, Role role) {
  if (role == Role::kPawn) return touch(square);
  return encode({.kind = ActionKind::kTouch, .square = square, .promotion = role});
}

/// Moves a piece and lets go, legally or not. The clock is not pressed.
constexpr Action make(Square from, Square to, std::optional<Role> promotion = {}, bool two_hands = false) {
  const bool promotes = promotion && is_promotion_role(*promotion);
  const Move move = promotes ? Move::promoting(from, to, *promotion) : Move::normal(from, to);
  return encode({.kind = ActionKind::kMake, .move = move, .two_hands = two_hands});
}

constexpr Action press(Color by) { return encode({.kind = ActionKind::kPress, .color = by}); }
constexpr Action start() { return encode({.kind = ActionKind::kStart}); }
constexpr Action pause() { return encode({.kind = ActionKind::kPause}); }
constexpr Action resume() { return encode({.kind = ActionKind::kResume}); }

/// Stops the clock for the arbiter (FIDE 6.11.2). No ruling restarts it: that is left to `resume`.
constexpr Action call_arbiter() { return encode({.kind = ActionKind::kCallArbiter}); }

constexpr Action resign(Color by) { return encode({.kind = ActionKind::kResign, .color = by}); }

/// Ends the game with no score, before both players have moved.
constexpr Action abort(std::optional<Color> by = {}) {
  return encode({.kind = ActionKind::kAbort, .color = by});
}

constexpr Action offer_draw(Color by) { return encode({.kind = ActionKind::kOfferDraw, .color = by}); }
constexpr Action accept_draw(Color by) { return encode({.kind = ActionKind::kAcceptDraw, .color = by}); }
constexpr Action decline_draw(Color by) { return encode({.kind = ActionKind::kDeclineDraw, .color = by}); }

/// Claims a threefold repetition or 50 moves. After a wrong claim the intended move has to be played
/// (FIDE 9.5.3), and `make_if_wrong` makes it at once. If it is illegal, its piece counts as touched.
constexpr Action claim_draw(Color by, std::optional<Move> intended = {}, bool make_if_wrong = false) {
  return encode({.kind = ActionKind::kClaimDraw,
                 .color = by,
                 .move = intended,
                 .make_if_wrong = make_if_wrong && intended});
}

constexpr Action claim_flag(Color by) { return encode({.kind = ActionKind::kClaimFlag, .color = by}); }
constexpr Action claim_illegal_move(Color by) {
  return encode({.kind = ActionKind::kClaimIllegalMove, .color = by});
}
constexpr Action claim_quickplay(Color by) {
  return encode({.kind = ActionKind::kClaimQuickplay, .color = by});
}

/// Adjourns the game. Pass no move for one that is unreadable: nothing is judged until `unseal`. To seal what
/// was written, give `Game::take` an `Envelope`.
constexpr Action seal(std::optional<Move> move) {
  Envelope envelope;
  if (move) envelope.add_reading(*move);
  return encode({.kind = ActionKind::kSeal, .envelope = envelope});
}

/// Opens the envelope. Under US Chess 19F the opponent may be let choose a reading of an ambiguous move.
constexpr Action unseal(std::optional<Move> reading = {}) {
  return encode({.kind = ActionKind::kUnseal, .move = reading});
}

/// A negative time is taken away.
constexpr Action add_time(Color to, Millis time) {
  return encode({.kind = ActionKind::kAddTime, .color = to, .time = time});
}
constexpr Action set_time(Color of, Millis time) {
  return encode({.kind = ActionKind::kSetTime, .color = of, .time = time});
}
constexpr Action warn(Color color) { return encode({.kind = ActionKind::kWarn, .color = color}); }

/// Frees the player on move from what they have touched, as when the opponent does not claim (FIDE 4.8).
constexpr Action waive_touch() { return encode({.kind = ActionKind::kWaiveTouch}); }

constexpr Action forfeit(Color color, ForfeitCause cause) {
  return encode({.kind = ActionKind::kForfeit, .color = color, .cause = cause});
}
constexpr Action forfeit_both(ForfeitCause cause) {
  return encode({.kind = ActionKind::kForfeit, .cause = cause});
}
constexpr Action adjudicate(Score score) { return encode({.kind = ActionKind::kAdjudicate, .score = score}); }

/// The arbiter sees a fallen flag. `order_known` is false when two are down and nobody saw which fell first.
constexpr Action call_flag(bool order_known = true) {
  return encode({.kind = ActionKind::kCallFlag, .order_unknown = !order_known});
}

/// US Chess 14K.
constexpr Action declare_draw() { return encode({.kind = ActionKind::kDeclareDraw}); }
constexpr Action rule_on_quickplay(QuickplayRuling ruling) {
  return encode({.kind = ActionKind::kRuleOnQuickplay, .ruling = ruling});
}

/// Returns to the position after `ply` moves, and reopens a finished game. Offences stay on record.
constexpr Action go_back(int ply, ClocksOnReturn clocks) {
  return encode({.kind = ActionKind::kGoBack, .clocks = clocks, .ply = ply});
}
constexpr Action go_back(int ply, bool keep_clocks = false) {
  return go_back(ply, keep_clocks ? ClocksOnReturn::kKeep : ClocksOnReturn::kRestore);
}

/// The game should have begun from this Chess960 array (FIDE 7.2.1). With none it is the normal array, or in
/// Chess960 the game's own.
constexpr Action wrong_position(std::optional<int> chess960 = {}) {
  return encode({.kind = ActionKind::kWrongPosition, .chess960 = chess960});
}

/// The players have each other's colours (FIDE 7.3).
constexpr Action reversed_colors() { return encode({.kind = ActionKind::kReversedColors}); }

/// A move of a game that is being imported, and the mover's clock after it. No automatic draw stops these.
constexpr Action transcribe(Move move, std::optional<Millis> clock = {}) {
  return encode({.kind = ActionKind::kTranscribe, .move = move, .time = clock});
}

}  // namespace action
}  // namespace flagfall
