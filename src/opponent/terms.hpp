#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The evaluation is a weighted sum. This file names what is counted, features.hpp and pawn_features.hpp count
// it, and weights.hpp holds what scripts/tune found each to be worth.
namespace flagfall::engine {

/// A run of weights.
struct Term {
  std::string_view name;
  int first;
  int size;

  [[nodiscard]] constexpr Term then(std::string_view next, int next_size = 1) const {
    return {.name = next, .first = first + size, .size = next_size};
  }
};

namespace term {

inline constexpr Term kMaterial{.name = "Material, pawn to queen", .first = 0, .size = 5};
inline constexpr Term kSquare =
    kMaterial.then("Each role's square, by rank from its own side, from the edge to the centre", 6 * 32);
inline constexpr Term kKnightMoves = kSquare.then("A knight's safe squares, from none", 9);
inline constexpr Term kBishopMoves = kKnightMoves.then("A bishop's", 12);
inline constexpr Term kRookMoves = kBishopMoves.then("A rook's", 14);
inline constexpr Term kQueenMoves = kRookMoves.then("A queen's", 20);
inline constexpr Term kOwnKing = kQueenMoves.then("A piece's distance from its king, knight to queen", 4);
inline constexpr Term kOtherKing = kOwnKing.then("Its distance from the other king", 4);
inline constexpr Term kWithPawns = kOtherKing.then("A piece, for each own pawn", 4);
inline constexpr Term kBishopPair = kWithPawns.then("Two bishops");
inline constexpr Term kBishopPawns =
    kBishopPair.then("Each own pawn on a bishop's colour, and each that is blocked", 2);
inline constexpr Term kOutpost =
    kBishopPawns.then("A knight, and a bishop, that a pawn guards and none can drive off", 2);
inline constexpr Term kBehindPawn = kOutpost.then("A knight or bishop just behind a pawn");
inline constexpr Term kRookFile = kBehindPawn.then("A rook on an open file, and on a half-open one", 2);
inline constexpr Term kCastling = kRookFile.then("Each right to castle");
inline constexpr Term kControl =
    kCastling.then("A square attacked twice and guarded less, and a central one that no pawn contests", 2);
inline constexpr Term kDoubled = kControl.then("A doubled pawn");
inline constexpr Term kIsolated = kDoubled.then("An isolated pawn");
inline constexpr Term kExposed = kIsolated.then("A pawn on a half-open file that no pawn can guard");
inline constexpr Term kBackward =
    kExposed.then("A pawn that no pawn can guard, whose next square a pawn attacks");
inline constexpr Term kAnyPawn = kBackward.then("Having a pawn, and having one on each wing", 2);
inline constexpr Term kGuarded =
    kAnyPawn.then("A pawn that a pawn guards, from the second rank to the seventh", 6);
inline constexpr Term kAbreast = kGuarded.then("A pawn beside a pawn, likewise", 6);
inline constexpr Term kCandidate =
    kAbreast.then("A pawn on a half-open file that has a helper and is not yet passed, likewise", 6);
inline constexpr Term kPassed = kCandidate.then("A passed pawn, likewise", 6);
inline constexpr Term kPassedEdge = kPassed.then("Its distance from the edge");
inline constexpr Term kPassedOwnKing = kPassedEdge.then("Its distance from its king, by rank", 6);
inline constexpr Term kPassedOtherKing = kPassedOwnKing.then("Its distance from the other king, by rank", 6);
inline constexpr Term kPassedPath = kPassedOtherKing.then(
    "By its urgency: its next square is taken, safe or guarded, all are safe, a rook is behind", 5);
inline constexpr Term kUnstoppable = kPassedPath.then("A passed pawn that a lone king cannot catch");
inline constexpr Term kKingToPawn =
    kUnstoppable.then("The king's distance from the nearest own pawn, and from the nearest other", 2);
inline constexpr Term kShelter = kKingToPawn.then(
    "The nearest own pawn on the king's outer, own and inner file: 0 to 3 ranks ahead, or none", 3 * 5);
inline constexpr Term kStorm =
    kShelter.then("The nearest enemy pawn on such a file, free and then blocked, likewise", 2 * 5);
inline constexpr Term kThreat =
    kStorm.then("A piece attacked by a pawn, a minor piece by one, a major by a minor, a queen by a rook", 4);
inline constexpr Term kLoose =
    kThreat.then("An attacked pawn that is too little guarded, such a piece, and either at the king", 3);
inline constexpr Term kPawnPush = kLoose.then("A piece that a safe pawn step would attack");
inline constexpr Term kQueenHunt =
    kPawnPush.then("A safe square from which a lesser piece would attack the queen");
inline constexpr Term kPinned = kQueenHunt.then("A man pinned to its king: a pawn, and a piece", 2);
inline constexpr Term kTempo = kPinned.then("Having the move");
inline constexpr Term kSiege =
    kTempo.then("The siege of a king, from here on. Its base, with no queen and with one", 2);
inline constexpr Term kBesieger = kSiege.then("A piece that bears on the king's zone, knight to queen", 4);
inline constexpr Term kBlow = kBesieger.then("An attacked square beside the king, and one attacked twice", 2);
inline constexpr Term kWeakSquare =
    kBlow.then("An attacked square in the zone that only king or queen guards");
inline constexpr Term kSafeCheck = kWeakSquare.then("A safe check is in hand, knight to queen", 4);
inline constexpr Term kUnsafeCheck = kSafeCheck.then("Any other check");
inline constexpr Term kDefence = kUnsafeCheck.then(
    "A square beside the king that a minor piece guards, a pawn in the zone, and a flight", 3);
inline constexpr Term kOpenLine = kDefence.then("A square from which a queen would give check");

inline constexpr std::array kAll{
    kMaterial,   kSquare,      kKnightMoves, kBishopMoves, kRookMoves,  kQueenMoves,    kOwnKing,
    kOtherKing,  kWithPawns,   kBishopPair,  kBishopPawns, kOutpost,    kBehindPawn,    kRookFile,
    kCastling,   kControl,     kDoubled,     kIsolated,    kExposed,    kBackward,      kAnyPawn,
    kGuarded,    kAbreast,     kCandidate,   kPassed,      kPassedEdge, kPassedOwnKing, kPassedOtherKing,
    kPassedPath, kUnstoppable, kKingToPawn,  kShelter,     kStorm,      kThreat,        kLoose,
    kPawnPush,   kQueenHunt,   kPinned,      kTempo,       kSiege,      kBesieger,      kBlow,
    kWeakSquare, kSafeCheck,   kUnsafeCheck, kDefence,     kOpenLine};

}  // namespace term

inline constexpr int kWeightCount = term::kAll.back().first + term::kAll.back().size;

/// In hundredths of a pawn: with all the pieces on the board, and with none. The two share one number, so
/// that a sum of weights takes half the work.
class Weight {
 public:
  constexpr Weight() = default;
  constexpr Weight(int opening, int ending) : both_(opening + (ending * kHalf)) {}

  [[nodiscard]] constexpr int opening() const { return static_cast<std::int16_t>(both_); }
  [[nodiscard]] constexpr int ending() const { return (both_ - opening()) / kHalf; }

  constexpr void add(Weight weight, int times) {
    both_ = static_cast<int>(static_cast<unsigned>(both_) + (static_cast<unsigned>(weight.both_) * times));
  }

 private:
  static constexpr int kHalf = 1 << 16;

  int both_ = 0;
};

using Weights = std::array<Weight, kWeightCount>;

/// A siege grows faster than its parts: in the opening, it is worth the square of their sum over this.
inline constexpr int kSiegeScale = 256;

}  // namespace flagfall::engine
