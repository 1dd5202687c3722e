#pragma once

#include <array>
#include <cstdint>

#include "board/setup.hpp"

namespace flagfall {

struct PackedState {
  unsigned halfmoves : 24;
  unsigned turn : 1;
  unsigned chess960 : 1;
  /// The file plus one, or 0.
  unsigned en_passant : 6;

  friend bool operator==(const PackedState&, const PackedState&) = default;
};

/// A set-up with usable rights in 40 bytes. It is a form for memory only, and may change in any release.
struct PackedSetup {
  /// Three planes spell each square's role from 1 to 6, or 7 for a rook that may castle. The fourth is Black.
  std::array<Bitboard, 4> planes;
  PackedState state;
  std::uint32_t fullmoves;

  friend bool operator==(const PackedSetup&, const PackedSetup&) = default;
};

/// `PackedSetup::planes`, with `rights` as the rooks that may castle.
inline std::array<Bitboard, 4> planes_of(const Board& board, Bitboard rights = 0) {
  return {board.of(Role::kPawn) | board.diagonal_sliders() | rights,
          board.of(Role::kKnight) | board.of(Role::kBishop) | board.of(Role::kKing) | rights,
          board.straight_sliders() | board.of(Role::kKing), board.of(Color::kBlack)};
}

inline PackedSetup pack(const Setup& setup) {
  const auto en_passant = static_cast<std::uint32_t>(setup.en_passant ? setup.en_passant->file() + 1 : 0);
  return {
      .planes = planes_of(setup.board, setup.castling_rooks),
      .state = {.halfmoves = setup.halfmoves & 0xFFFFFFU,
                .turn = static_cast<unsigned>(setup.turn) & 1U,
                .chess960 = setup.chess960 ? 1U : 0U,
                .en_passant = en_passant & 15U},
      .fullmoves = setup.fullmoves,
  };
}

inline Setup unpack(const PackedSetup& packed) {
  const auto [a, b, c, black] = packed.planes;
  Setup setup;
  setup.castling_rooks = a & b & c;
  setup.board.by_role = {a & ~b & ~c, ~a & b & ~c, a & b & ~c, c & ~(a ^ b), a & ~b & c, ~a & b & c};
  setup.board.by_color = {{(a | b | c) & ~black, black}};
  setup.halfmoves = packed.state.halfmoves;
  setup.fullmoves = packed.fullmoves;
  setup.turn = static_cast<Color>(packed.state.turn);
  setup.chess960 = packed.state.chess960 != 0;
  if (const auto file = static_cast<int>(packed.state.en_passant); file != 0) {
    setup.en_passant = Square((file - 1) & 7, relative_rank(setup.turn, 5));
  }
  return setup;
}

}  // namespace flagfall
