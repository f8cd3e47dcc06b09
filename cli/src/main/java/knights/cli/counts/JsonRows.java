package knights.cli.counts;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;

/** Reads JSON with an object for each row, in an array or one after the other. */
final class JsonRows {
  private JsonRows() {}

  /** Whether a file's first line begins such JSON. A list of numbers is a sequence. */
  static boolean startAt(Line first, TextInput input) {
    String text = first.text();
    if (text.strip().equals("[")) {
      while (input.peekLine() != null && input.peekLine().isBlank()) {
        input.nextLine();
      }
      text += input.peekLine() == null ? "" : input.peekLine().text();
    }
    return text.matches("\\h*+\\[?\\h*+\\{\\h*+(\".*)?");
  }

  /** Gives each object's keys, as a header on its line, and its values. */
  static void read(List<Line> lines, BiConsumer<Header, List<String>> rows) {
    Line first = lines.get(0);
    StringBuilder text = new StringBuilder(first.text());
    long last = first.number();
    for (Line line : lines.subList(1, lines.size())) {
      text.append("\n".repeat((int) (line.number() - last)))
          .append(Markup.isRule(line) ? "" : line.text());
      last = line.number();
    }
    var limits = StreamReadConstraints.builder().maxNumberLength(Numbers.MAX_DIGITS).build();
    JsonFactory json =
        JsonFactory.builder()
            .streamReadConstraints(limits)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    try (JsonParser parser = json.createParser(text.toString())) {
      try {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          if (token == JsonToken.START_OBJECT) {
            readObject(parser, place(first, parser), rows);
          } else if (token.isScalarValue()) {
            throw place(first, parser)
                .error("expected an object for each row; write an array of flat objects");
          }
        }
      } catch (IOException e) {
        throw place(first, parser).error("the JSON is broken or cut off here; mend it, or use CSV");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void readObject(
      JsonParser parser, Line line, BiConsumer<Header, List<String>> rows) throws IOException {
    List<String> keys = new ArrayList<>();
    List<String> cells = new ArrayList<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      keys.add(parser.currentName());
      JsonToken value = parser.nextToken();
      if (!value.isScalarValue()) {
        throw line.error("a row holds a list or an object; write an array of flat objects");
      }
      cells.add(value == JsonToken.VALUE_NULL ? "" : parser.getText().strip());
    }
    List<String> names = keys.stream().map(Header::nameOf).toList();
    rows.accept(new Header(line, Delimiter.COMMA, keys, names), cells);
  }

  private static Line place(Line first, JsonParser parser) {
    return new Line(first.file(), first.number() + parser.currentLocation().getLineNr() - 1, "");
  }
}
