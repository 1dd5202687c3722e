// The build's program: pack <part.wasm>... prints a line of JSON for each part, the `Packed` of unpack.ts.
#include <cstdio>
#include <cstdlib>
#include <ranges>
#include <string>

#include "steps.hpp"

namespace flagfall::packing {
namespace {

using Bytes = std::vector<std::uint8_t>;

[[noreturn]] void stop(const std::string& why) {
  static_cast<void>(std::fputs((why + '\n').c_str(), stderr));
  std::exit(EXIT_FAILURE);
}

Bytes read_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) stop("Cannot read " + path);
  Bytes bytes(kMostBytes + 1);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  static_cast<void>(std::fclose(file));
  return bytes;
}

/// What comes before a module's code, the code, and the rest. Each section is an id, a size and its contents.
std::array<Run, 3> runs_of(std::span<const std::uint8_t> bytes) {
  constexpr std::size_t kHeaderSize = 8;
  constexpr std::uint8_t kCodeSection = 10;
  for (std::size_t at = kHeaderSize; at < bytes.size();) {
    const std::uint8_t id = bytes[at++];
    std::size_t size = 0;
    for (unsigned shift = 0; shift == 0 || bytes[at - 1] >= 128; shift += 7)
      size |= (bytes[at++] & 127U) << shift;
    if (id == kCodeSection) {
      return {{{bytes.first(at), false}, {bytes.subspan(at, size), true}, {bytes.subspan(at + size), false}}};
    }
    at += size;
  }
  stop("A module has no code");
}

/// The text is the lowest number in the range that the answers have narrowed.
std::string range_coded(std::span<const std::vector<Step>> runs, std::vector<Lesson>& lessons) {
  // Until the end, a digit may be far over 63.
  std::vector<std::int64_t> digits;
  int range = 1;
  const auto write = [&](int question, bool answer) {
    for (; range < kNarrowestRange; range <<= 6) digits.push_back(0);
    const int share = lessons[question].share_of_no(range);
    if (answer) digits.back() += share;
    range = answer ? range - share : share;
    lessons[question].learn(answer);
  };
  for (const Step& step : runs | std::views::join) tell_step(write, step);
  std::string text(digits.size(), ' ');
  std::int64_t carry = 0;
  for (std::size_t at = digits.size(); at-- > 0; carry /= 64) {
    carry += digits[at];
    text[at] = letter_of(static_cast<int>(carry % 64));
  }
  return text;
}

void pack(std::span<char*> paths) {
  std::vector<Bytes> parts;
  std::vector<Run> runs;
  std::size_t size = 0;
  for (const char* path : paths) {
    size += parts.emplace_back(read_file(path)).size();
    if (size > kMostBytes) stop("The module is too large. Raise kMostBytes in packing/model.hpp.");
    for (const Run& run : runs_of(parts.back())) runs.push_back(run);
  }
  const std::vector<std::vector<Step>> steps = choose_steps(runs);
  std::vector<Lesson> lessons(kQuestions);
  for (std::size_t first = 0; first < runs.size(); first += 3) {
    std::string line = "[\"" + range_coded(std::span(steps).subspan(first, 3), lessons) + '"';
    for (const Run& run : std::span(runs).subspan(first, 3)) line += ',' + std::to_string(run.bytes.size());
    std::puts((line + ']').c_str());
  }
}

}  // namespace
}  // namespace flagfall::packing

int main(int count, char** words) { flagfall::packing::pack(std::span(words, count).subspan(1)); }
