#include "first_weights.hpp"

#include <algorithm>
#include <initializer_list>

namespace flagfall::tune {
namespace {

using namespace engine;

/// A square is guessed to be worth its file, from the edge to the centre, plus its rank.
struct Lines {
  std::array<Weight, 4> files;
  std::array<Weight, 8> ranks;
};

// clang-format off
constexpr std::array<Lines, 6> kLines{{
  {{{{-8, 0}, {-2, 0}, {0, 0}, {4, 0}}},
   {{{0, 0}, {-4, 0}, {-4, -4}, {0, -2}, {8, 4}, {20, 15}, {30, 25}, {0, 0}}}},
  {{{{-22, -20}, {-4, -6}, {4, 4}, {10, 10}}},
   {{{-18, -20}, {-8, -8}, {0, 0}, {10, 10}, {20, 12}, {24, 6}, {4, -6}, {-40, -20}}}},
  {{{{-6, -6}, {4, -2}, {0, 2}, {0, 4}}},
   {{{-12, -8}, {4, -4}, {6, 0}, {4, 4}, {4, 4}, {8, 4}, {-6, 0}, {-20, -4}}}},
  {{{{-6, 0}, {-6, 0}, {2, 0}, {8, 0}}},
   {{{0, -4}, {-12, -4}, {-10, -4}, {-10, 2}, {0, 6}, {8, 6}, {18, 10}, {12, 8}}}},
  {{{{-4, -10}, {-2, -4}, {0, 4}, {2, 8}}},
   {{{2, -24}, {4, -16}, {0, 0}, {-4, 10}, {-6, 16}, {-2, 16}, {-10, 16}, {-4, 8}}}},
  {{{{14, -22}, {30, -2}, {-4, 6}, {-18, 10}}},
   {{{10, -32}, {-8, -10}, {-36, 2}, {-60, 12}, {-70, 22}, {-70, 28}, {-70, 18}, {-70, -10}}}},
}};
// clang-format on

/// What a pawn on one of the two centre files gains in the opening, by rank.
constexpr std::array kCentrePawn{0, -14, -2, 14, 14, 0, 0, 0};

}  // namespace

Weights first_weights() {
  Weights weights{};
  const auto set = [&](const Term& term, std::initializer_list<Weight> values) {
    std::ranges::copy(values, weights.begin() + term.first);
  };
  set(term::kMaterial, {{80, 110}, {320, 330}, {330, 340}, {440, 590}, {980, 1080}});
  for (int index = 0; index < term::kSquare.size; ++index) {
    const Weight file = kLines[index / 32].files[index % 4];
    const Weight rank = kLines[index / 32].ranks[index / 4 % 8];
    const int centre = index < 32 && index % 4 == 3 ? kCentrePawn[index / 4] : 0;
    weights[term::kSquare.first + index] = {file.opening() + rank.opening() + centre,
                                            file.ending() + rank.ending()};
  }
  // The first few squares of a piece matter most.
  for (const Term& mobility : {term::kKnightMoves, term::kBishopMoves, term::kRookMoves, term::kQueenMoves}) {
    for (int moves = 0; moves < mobility.size; ++moves) {
      const int worth = (120 * moves / (moves + (mobility.size / 2))) - 60;
      weights[mobility.first + moves] = {worth / 2, worth};
    }
  }
  set(term::kGuarded, {{0, 0}, {8, 6}, {12, 10}, {18, 18}, {30, 35}, {50, 50}});
  set(term::kAbreast, {{2, 0}, {5, 5}, {10, 12}, {20, 30}, {40, 60}, {60, 90}});
  set(term::kPassed, {{0, 8}, {-4, 10}, {-4, 20}, {12, 40}, {30, 70}, {60, 100}});
  set(term::kUnstoppable, {{0, 250}});
  set(term::kSiege, {{0, 0}, {50, 0}});
  set(term::kBesieger, {{15, 0}, {15, 0}, {15, 0}, {15, 0}});
  set(term::kSafeCheck, {{50, 5}, {25, 10}, {50, 5}, {35, 15}});
  set(term::kThreat, {{50, 30}, {15, 15}, {40, 25}, {45, 15}});
  return weights;
}

}  // namespace flagfall::tune
