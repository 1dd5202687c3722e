#pragma once

#include <cstddef>

#include "opponent/judge.hpp"
#include "opponent/move_order.hpp"
#include "opponent/table.hpp"

namespace flagfall::engine {

/// What a search learns. One that is lent from move to move makes the engine stronger, but its moves then
/// depend on what it has searched before. It takes about 2.8 MB, and serves one search at a time.
struct Memory {
  static constexpr std::size_t kLargestTable = 1 << 18;

  /// `table_size` is a power of two.
  explicit Memory(std::size_t table_size = kLargestTable) : table(table_size) {}

  Table table;
  MoveOrder order;
  Judge judge;
};

}  // namespace flagfall::engine
