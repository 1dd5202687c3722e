#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/setup.hpp"
#include "opponent/value.hpp"

namespace flagfall::engine {

/// A move and its rank in one number, so that the better of two is the greater. Higher ranks are tried
/// sooner.
class RankedMove {
 public:
  // From first to last. A capture ranks a little above its tier, and a quiet move on either side of 0.
  static constexpr int kHint = 32'000;
  static constexpr int kCapture = 20'000;
  static constexpr int kKiller = 18'000;
  /// A check that is kept when the other late moves are skipped.
  static constexpr int kLateCheck = 17'000;
  /// A quiet move that has yet to be ranked. Most searches end before one is needed.
  static constexpr int kWaiting = 16'000;
  static constexpr int kLosingCapture = -28'000;

  RankedMove() = default;
  RankedMove(Move move, int rank) : both_((rank * (1 << 16)) + move.bits()) {}

  [[nodiscard]] Move move() const { return Move::from_bits(static_cast<std::uint16_t>(both_)); }
  [[nodiscard]] int rank() const { return both_ >> 16; }

  friend bool operator<(RankedMove a, RankedMove b) { return a.both_ < b.both_; }

 private:
  int both_;
};

/// Guesses which moves are best, and learns from the moves that have refuted others.
class MoveOrder {
 public:
  /// A position in the search, and how it arose.
  struct Place {
    const Setup& setup;
    /// The squares that the other side attacks.
    Bitboard threats;
    /// The other side's last move, and the mover's own.
    Move previous;
    Move own_previous;
    int ply;
  };

  /// For a move that wins material, at first sight.
  [[nodiscard]] int rank_capture(const Setup& setup, Move move);
  /// Ranks the quiet moves that wait for it, by the sum of three records. Safe checks come early.
  void rank_waiting(const Place& place, std::span<RankedMove> moves);
  /// Whether this quiet move was the last to end a search at this ply.
  [[nodiscard]] bool is_killer(Move move, int ply) const { return killers_[ply] == move; }

  /// The move ended a search of this depth or, if that is negative, was tried in vain before one that did.
  void learn(const Place& place, Move move, int depth);

 private:
  template <class T>
  using BySquare = std::array<T, 64>;
  template <class T>
  using ByRole = std::array<T, kRoles.size()>;
  /// By the role that moves and its new square.
  using ByArrival = ByRole<BySquare<std::int16_t>>;

  std::int16_t& capture_record(const Setup& setup, Move move);
  std::array<std::int16_t*, 3> quiet_records(const Place& place, Move move);

  struct Records {
    /// By whether each square is attacked, then by the squares from and to.
    std::array<BySquare<BySquare<std::int16_t>>, 4> anywhere;
    /// By the square of the other side's last move, and of the mover's.
    BySquare<ByArrival> as_reply;
    BySquare<ByArrival> as_sequel;
    /// By the role that is taken.
    ByRole<ByArrival> as_capture;
  };

  std::array<Move, kMaxPly> killers_{};
  ByColor<Records> records_;
};

}  // namespace flagfall::engine
