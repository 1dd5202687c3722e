#pragma once

#include "opponent/terms.hpp"

namespace flagfall::engine {

// Written by scripts/tune from self-play. Do not edit.
// clang-format off
inline constexpr Weights kWeights{{
  // Material, pawn to queen
  {117, 159}, {315, 397}, {344, 416}, {432, 705}, {1012, 1136},
  // Each role's square, by rank from its own side, from the edge to the centre
  {-8, 0}, {-2, 0}, {0, 0}, {4, 0},
  {-9, -12}, {9, -11}, {-3, -3}, {-10, -3},
  {-12, -12}, {-2, -14}, {-6, -14}, {-7, -9},
  {-10, 2}, {-7, -1}, {6, -13}, {7, -17},
  {0, 11}, {-1, 12}, {11, -2}, {15, -11},
  {18, 30}, {17, 25}, {18, 27}, {33, 27},
  {37, 43}, {25, 48}, {44, 46}, {40, 52},
  {-8, 0}, {-2, 0}, {0, 0}, {4, 0},
  {-26, -36}, {-19, -30}, {-14, -23}, {-11, -19},
  {-21, -24}, {-5, -4}, {-6, -11}, {-3, -18},
  {-13, -8}, {-1, -10}, {-1, -12}, {4, 11},
  {-7, -1}, {7, 2}, {9, 14}, {7, 15},
  {8, 1}, {11, 12}, {22, 17}, {19, 23},
  {-12, -11}, {3, -2}, {31, 13}, {33, 22},
  {-12, -14}, {-2, 2}, {21, 11}, {12, 12},
  {-64, -38}, {-42, -24}, {-38, -16}, {-25, 10},
  {-11, -21}, {0, -2}, {-12, 0}, {-2, -7},
  {3, -26}, {5, -14}, {4, -7}, {-3, -2},
  {-1, -7}, {13, -1}, {11, 4}, {3, 1},
  {3, -1}, {1, 5}, {1, 9}, {10, 12},
  {1, 1}, {4, 8}, {9, 8}, {11, 14},
  {-4, 1}, {0, 17}, {8, 18}, {6, 8},
  {-7, -7}, {-6, 9}, {-6, 5}, {-8, 12},
  {-16, 0}, {-14, -4}, {-26, 3}, {-22, 12},
  {-16, -10}, {-13, -12}, {-3, -15}, {-1, -16},
  {-31, -8}, {-17, -13}, {-18, -6}, {-5, -9},
  {-27, -4}, {-29, -6}, {-12, -7}, {-10, -5},
  {-17, 12}, {1, 6}, {-16, 13}, {-7, 9},
  {-5, 17}, {13, 15}, {14, 15}, {16, 10},
  {-1, 20}, {10, 13}, {19, 13}, {26, 9},
  {20, 21}, {13, 27}, {13, 24}, {29, 16},
  {12, 18}, {7, 21}, {12, 12}, {20, 12},
  {-2, -35}, {1, -24}, {5, -20}, {8, -28},
  {0, -31}, {6, -28}, {7, -15}, {5, -9},
  {-3, -11}, {4, -13}, {-1, 9}, {-4, 15},
  {-7, 4}, {-9, 12}, {-8, 15}, {-13, 32},
  {-5, 9}, {-4, 22}, {-6, 24}, {-11, 23},
  {-4, 6}, {-1, 14}, {4, 25}, {6, 25},
  {-6, 10}, {-14, 19}, {-9, 23}, {-11, 22},
  {-11, 5}, {-5, 10}, {0, 13}, {4, 19},
  {23, -81}, {22, -45}, {-1, -31}, {-19, -35},
  {11, -46}, {5, -26}, {-17, -8}, {-33, -3},
  {-27, -28}, {-10, -17}, {-32, 0}, {-41, 2},
  {-55, -14}, {-32, 1}, {-56, 14}, {-72, 13},
  {-54, -9}, {-30, 26}, {-62, 32}, {-87, 27},
  {-53, 13}, {-39, 42}, {-69, 48}, {-88, 40},
  {-57, 2}, {-39, 43}, {-69, 49}, {-85, 38},
  {-59, -31}, {-38, 10}, {-72, 12}, {-85, 20},
  // A knight's safe squares, from none
  {-24, -65}, {-17, -40}, {-9, -21}, {-8, -4}, {-5, 11}, {-1, 24}, {2, 31}, {6, 34},
  {14, 27},
  // A bishop's
  {-24, -87}, {-20, -49}, {-14, -28}, {-10, -16}, {-7, -1}, {-2, 9}, {0, 17}, {1, 22},
  {2, 23}, {4, 28}, {12, 24}, {14, 19},
  // A rook's
  {-34, -70}, {-19, -66}, {-10, -33}, {-11, -24}, {-10, -11}, {-9, 6}, {-7, 13}, {-5, 18},
  {-2, 19}, {2, 23}, {4, 26}, {5, 28}, {9, 29}, {14, 30},
  // A queen's
  {-41, -61}, {-24, -56}, {-17, -43}, {-13, -41}, {-8, -32}, {-8, -26}, {-5, -18}, {-4, -15},
  {-1, -9}, {2, -5}, {2, 1}, {3, 5}, {5, 19}, {6, 19}, {7, 13}, {9, 22},
  {10, 24}, {5, 29}, {7, 33}, {17, 31},
  // A piece's distance from its king, knight to queen
  {-2, -3}, {-1, -2}, {1, 3}, {-1, 6},
  // Its distance from the other king
  {-1, 0}, {0, -2}, {0, 1}, {-3, -15},
  // A piece, for each own pawn
  {-2, -3}, {-2, -9}, {-2, -19}, {-27, -25},
  // Two bishops
  {21, 53},
  // Each own pawn on a bishop's colour, and each that is blocked
  {-3, -2}, {-2, -3},
  // A knight, and a bishop, that a pawn guards and none can drive off
  {14, 11}, {23, 14},
  // A knight or bishop just behind a pawn
  {3, 14},
  // A rook on an open file, and on a half-open one
  {27, 5}, {13, 18},
  // Each right to castle
  {13, 3},
  // A square attacked twice and guarded less, and a central one that no pawn contests
  {3, 1}, {2, 2},
  // A doubled pawn
  {-7, -24},
  // An isolated pawn
  {-3, -2},
  // A pawn on a half-open file that no pawn can guard
  {-12, -9},
  // A pawn that no pawn can guard, whose next square a pawn attacks
  {0, -4},
  // Having a pawn, and having one on each wing
  {1, 16}, {3, 9},
  // A pawn that a pawn guards, from the second rank to the seventh
  {0, 0}, {11, 13}, {11, 11}, {20, 11}, {34, 44}, {44, 50},
  // A pawn beside a pawn, likewise
  {3, 2}, {5, 3}, {9, 7}, {15, 18}, {44, 61}, {60, 89},
  // A pawn on a half-open file that has a helper and is not yet passed, likewise
  {1, -10}, {6, -6}, {6, 3}, {-3, 13}, {11, 10}, {0, 0},
  // A passed pawn, likewise
  {-15, 18}, {-4, 16}, {-8, 52}, {20, 84}, {50, 128}, {94, 190},
  // Its distance from the edge
  {0, -4},
  // Its distance from its king, by rank
  {-3, -1}, {1, -9}, {8, -18}, {3, -23}, {-1, -30}, {7, -39},
  // Its distance from the other king, by rank
  {8, -1}, {3, 3}, {1, 15}, {1, 29}, {4, 49}, {15, 68},
  // By its urgency: its next square is taken, safe or guarded, all are safe, a rook is behind
  {-6, 2}, {4, 6}, {5, 7}, {-8, 13}, {-5, -8},
  // A passed pawn that a lone king cannot catch
  {-1, 243},
  // The king's distance from the nearest own pawn, and from the nearest other
  {-1, -8}, {0, -15},
  // The nearest own pawn on the king's outer, own and inner file: 0 to 3 ranks ahead, or none
  {0, -2}, {8, -8}, {0, 5}, {2, -1}, {-10, 7}, {15, -5}, {6, -2}, {-1, 4},
  {-5, -3}, {-15, 5}, {17, -7}, {8, -2}, {-8, 7}, {-4, -1}, {-13, 3},
  // The nearest enemy pawn on such a file, free and then blocked, likewise
  {-5, 9}, {-2, 0}, {-22, 4}, {-1, 2}, {6, 0}, {0, 0}, {3, 7}, {7, -19},
  {7, -7}, {5, 4},
  // A piece attacked by a pawn, a minor piece by one, a major by a minor, a queen by a rook
  {42, 39}, {15, 33}, {44, 22}, {46, 16},
  // An attacked pawn that is too little guarded, such a piece, and either at the king
  {12, 43}, {14, 24}, {11, 0},
  // A piece that a safe pawn step would attack
  {13, 17},
  // A safe square from which a lesser piece would attack the queen
  {6, 7},
  // A man pinned to its king: a pawn, and a piece
  {9, -5}, {24, 43},
  // Having the move
  {15, 15},
  // The siege of a king, from here on. Its base, with no queen and with one
  {-18, -57}, {44, 57},
  // A piece that bears on the king's zone, knight to queen
  {23, 3}, {18, 2}, {23, -7}, {26, 3},
  // An attacked square beside the king, and one attacked twice
  {9, 0}, {13, 3},
  // An attacked square in the zone that only king or queen guards
  {9, 0},
  // A safe check is in hand, knight to queen
  {64, 8}, {22, 24}, {54, 17}, {36, 50},
  // Any other check
  {8, 5},
  // A square beside the king that a minor piece guards, a pawn in the zone, and a flight
  {-11, 0}, {-18, -2}, {-4, 3},
  // A square from which a queen would give check
  {2, 1},
}};
// clang-format on

}  // namespace flagfall::engine
