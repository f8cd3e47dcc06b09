package knights.cli.format.journey;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import knights.cli.text.Numbers;

/** A board as scanf reads it: N and then N*N numbers, with line ends anywhere or nowhere. */
final class LooseLayout {
  /** The longest input that is held whole to be laid out; boards of 1000x1000 fit. */
  static final int MAX_BYTES = 8 << 20;

  private LooseLayout() {}

  /** Returns the board with a row on each line; empty if it is so already, or is no such board. */
  static Optional<byte[]> inRows(byte[] input) {
    List<String> numbers = new ArrayList<>();
    List<Integer> lineStarts = new ArrayList<>();
    StringTokenizer lines = new StringTokenizer(new String(input, ISO_8859_1), "\r\n");
    while (lines.hasMoreTokens()) {
      StringTokenizer words = new StringTokenizer(lines.nextToken(), " \t\f\013");
      if (words.hasMoreTokens()) {
        lineStarts.add(numbers.size());
      }
      while (words.hasMoreTokens()) {
        String word = words.nextToken();
        if (Numbers.whole(word) == Numbers.NONE) {
          return Optional.empty();
        }
        numbers.add(word);
      }
    }
    long size = numbers.isEmpty() ? 0 : Numbers.whole(numbers.get(0));
    if (size < 1 || size > numbers.size() || size * size + 1 != numbers.size()) {
      return Optional.empty();
    }
    StringBuilder text = new StringBuilder(numbers.get(0));
    List<Integer> rowStarts = new ArrayList<>(List.of(0));
    for (int at = 1; at < numbers.size(); at++) {
      boolean startsRow = (at - 1) % size == 0;
      if (startsRow) {
        rowStarts.add(at);
      }
      text.append(startsRow ? '\n' : ' ').append(numbers.get(at));
    }
    return rowStarts.equals(lineStarts)
        ? Optional.empty()
        : Optional.of(text.toString().getBytes(ISO_8859_1));
  }
}
