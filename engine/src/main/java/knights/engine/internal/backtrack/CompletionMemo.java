package knights.engine.internal.backtrack;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/**
 * How many ways there are to finish a path, by its head and its unvisited vertices. All threads
 * share it, so that two never search twice what one would search once.
 *
 * <p>It is many small maps, each with its own lock. The head picks among them, which leaves the
 * whole key to the vertices. A map that reaches its portion of the memory is emptied: the search
 * has mostly moved on from what it held.
 */
final class CompletionMemo {
  static final long UNKNOWN = -1;

  /** Beyond this, more entries save less than their cache misses cost. */
  private static final long MAX_BYTES = 1L << 30;

  /** Enough maps that threads seldom meet, and that one growing needs little spare memory. */
  private static final int MAPS_PER_HEAD = 16;

  private static final int SLOT_BYTES = 2 * Long.BYTES;
  private static final float LOAD = 0.75f;

  /** Nodes with fewer unvisited vertices are not worth looking up. */
  final int fewestUnvisited;

  private final Long2LongOpenHashMap[] maps;
  private final int mostEntries;

  CompletionMemo(int vertices, int fewestUnvisited, long memory) {
    this.fewestUnvisited = fewestUnvisited;
    maps = new Long2LongOpenHashMap[vertices * MAPS_PER_HEAD];
    long slots = Long.highestOneBit(bytesAllowed(memory) / SLOT_BYTES / maps.length);
    mostEntries = (int) (slots * LOAD);
    for (int i = 0; i < maps.length; i++) {
      maps[i] = new Long2LongOpenHashMap(0, LOAD);
      maps[i].defaultReturnValue(UNKNOWN);
    }
  }

  /** Leaves half of a budget for the arrays that the maps outgrow, until they are collected. */
  static long bytesAllowed(long memory) {
    return Math.min(memory / 2, MAX_BYTES);
  }

  long get(int head, long unvisited) {
    Long2LongOpenHashMap map = map(head, unvisited);
    synchronized (map) {
      return map.get(unvisited);
    }
  }

  void put(int head, long unvisited, long ways) {
    Long2LongOpenHashMap map = map(head, unvisited);
    synchronized (map) {
      if (map.size() >= mostEntries) {
        map.clear();
      }
      map.put(unvisited, ways);
    }
  }

  /** Uses a hash unrelated to the maps' own, or each would fill only some of its slots. */
  private Long2LongOpenHashMap map(int head, long unvisited) {
    int spread = (int) HashCommon.murmurHash3(unvisited) & (MAPS_PER_HEAD - 1);
    return maps[head * MAPS_PER_HEAD + spread];
  }
}
