package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowWriterTest {
  private static final String LONG = "1234567890".repeat(5);

  private static String write(Format format) throws IOException {
    var out = new ByteArrayOutputStream();
    RowWriter writer = RowWriter.open(format, out, List.of("a", "b", "c"));
    writer.row(List.of("x,\"y\"", "", LONG));
    writer.number(7);
    writer.text("p\rq");
    writer.number("0.250");
    writer.endRow();
    writer.finish();
    return out.toString(UTF_8);
  }

  @Test
  void csvQuotesOnlyWhatItMust() throws IOException {
    assertThat(write(Format.CSV))
        .isEqualTo("a,b,c\n\"x,\"\"y\"\"\",," + LONG + "\n7,\"p\rq\",0.250\n");
  }

  @Test
  void jsonHasAnObjectOnEachLine() throws IOException {
    assertThat(write(Format.JSON))
        .isEqualTo(
            "[\n{\"a\":\"x,\\\"y\\\"\",\"b\":null,\"c\":\""
                + LONG
                + "\"},\n{\"a\":7,\"b\":\"p\\rq\",\"c\":0.250}\n]\n");
  }
}
