package knights.cli.format.tour;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import knights.cli.text.Format;
import knights.cli.text.RowWriter;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Writes a row of CSV or JSON for each step. Tours and steps count from 1. */
public final class StepWriter implements TourWriter {
  private final Format format;
  private final OutputStream out;
  private @Nullable RowWriter opened;
  private long tours;

  public StepWriter(Format format, OutputStream out) {
    this.format = format;
    this.out = out;
  }

  private RowWriter rows() throws IOException {
    if (opened == null) {
      opened = RowWriter.open(format, out, List.of("tour", "step", "row", "col"));
    }
    return opened;
  }

  @Override
  public void write(List<Square> tour) throws IOException {
    RowWriter rows = rows();
    tours++;
    for (int step = 0; step < tour.size(); step++) {
      rows.number(tours);
      rows.number(step + 1L);
      rows.number(tour.get(step).row());
      rows.number(tour.get(step).col());
      rows.endRow();
    }
  }

  @Override
  public void flush() throws IOException {
    rows().flush();
  }

  @Override
  public void finish() throws IOException {
    rows().finish();
  }
}
