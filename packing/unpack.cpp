// The module that ships beside packed text and reads it. unpack.ts runs it, an instance for each module.
#include "model.hpp"

namespace flagfall::packing {
namespace {

std::array<char, kMostBytes> text;
std::array<std::uint8_t, kMostBytes> bytes;
int filled = 0;
std::array<Lesson, kQuestions> lessons;

/// The places that each context has had, in pages that are given out as they are needed.
class Places {
 public:
  void add(int context, int place) {
    const unsigned count = counts_[context]++;
    if (count % kPage == 0) page_of(context, count) = pages_given_++;
    pages_[page_of(context, count)][count % kPage] = place;
  }

  int back(int context, int distance) {
    const unsigned count = counts_[context] - distance;
    return pages_[page_of(context, count)][count % kPage];
  }

 private:
  static constexpr unsigned kPage = 256;
  static constexpr unsigned kPagesInReach = 256;
  static_assert((kPagesInReach - 1) * kPage >= kFarthestCopy);

  std::uint16_t& page_of(int context, unsigned count) {
    return directory_[count / kPage % kPagesInReach][context];
  }

  int pages_given_;
  std::array<unsigned, kContexts> counts_;
  std::array<std::array<std::uint16_t, kContexts>, kPagesInReach> directory_;
  std::array<std::array<int, kPage>, (kMostBytes / kPage) + kContexts> pages_;
} places;

struct Reader {
  const char* next;
  int range;
  int number;

  bool ask(int question) {
    for (; range < kNarrowestRange; range <<= 6) number = (number << 6) | digit_of(*next++);
    const int share = lessons[question].share_of_no(range);
    const bool answer = number >= share;
    number -= answer ? share : 0;
    range = answer ? range - share : share;
    lessons[question].learn(answer);
    return answer;
  }

  /// Each answer chooses the next question.
  [[gnu::noinline]] int ask_bits(int first, int count) {
    int found = 1;
    for (int left = count; left > 0; --left) found = (2 * found) + (ask(first + found) ? 1 : 0);
    return found - (1 << count);
  }

  bool ask_one(int question) { return ask_bits(question - 1, 1) != 0; }

  /// Asks how many bits follow the number's leading 1, and then for those.
  int ask_number(int first) {
    int found = 1;
    for (int left = ask_bits(first, 4); left > 0; --left) found = (2 * found) + (ask_one(kTossUp) ? 1 : 0);
    return found;
  }
} reader;

/// Gives the next context. It stands alone so that an engine can optimise it while the loop runs.
[[gnu::noinline]] int read_step(int context) {
  const int row = context * kRow;
  int from = filled;
  int length = 1;
  if (reader.ask_one(row)) {
    from = places.back(context, reader.ask_number(row + kDistanceQuestions));
    length = reader.ask_number(row + kLengthQuestions) + kShortestCopy - 1;
  } else {
    bytes[filled] = reader.ask_bits(row, 8);
  }
  for (; length > 0; --length) {
    const std::uint8_t byte = bytes[from++];
    places.add(context, filled);
    bytes[filled++] = byte;
    context = context_after(context, byte);
  }
  return context;
}

}  // namespace

/// Gives the place for the text of the next part.
extern "C" char* begin_part() {
  reader = {.next = text.data(), .range = 1, .number = 0};
  return text.data();
}

/// Reads on, and gives the end of what has been read.
extern "C" std::uint8_t* read_run(int size, bool is_code) {
  const int end = filled + size;
  for (int context = is_code ? kOpcode : kData; filled < end;) context = read_step(context);
  return bytes.data() + end;
}

}  // namespace flagfall::packing
