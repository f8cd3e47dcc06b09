package knights.cli.format.sweep;

import java.io.IOException;
import knights.cli.format.table.CountRow;

/** Where a sweep's rows go. They come one at a time, in any order and from any thread. */
public interface Sink {
  void add(Slot slot, CountRow row) throws IOException;
}
