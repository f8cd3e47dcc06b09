package knights.cli.sweep;

import java.io.IOException;
import knights.cli.CountRow;

/** Where a sweep's rows go. They come one at a time, in any order and from any thread. */
interface Sink {
  void add(Slot slot, CountRow row) throws IOException;
}
