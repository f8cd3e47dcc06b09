package knights.engine.internal.frontier.stage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlockCacheTest {
  private static final long TWENTY_ENDS = 0x55_5555_5555L;
  private static final long TWO_ENDS = 0x5;
  private static final int ENTRIES = 17_000_000;
  private static final long LIST_BYTES = 2L * Long.BYTES * ENTRIES;

  @Test
  void aHugeListGivesItsMemoryBackOnceItIsNotInUse() {
    ScratchMemory scratch = new ScratchMemory(2 * LIST_BYTES);
    Layer layer = new Layer(scratch);
    layer.clear(2);
    int huge = layer.add(TWENTY_ENDS);
    int small = layer.add(TWO_ENDS);
    layer.link(huge, 0, 0, ENTRIES);
    layer.link(small, 0, 0, 1);
    BlockCache cache = new BlockCache(scratch, layer);
    cache.start(1, Long.BYTES, 1000);

    Block list = cache.create(huge);
    cache.keep(huge);
    cache.dropHugeListUnless(list);
    assertThat(cache.has(huge)).isTrue();
    assertThat(scratch.taken()).isGreaterThan(LIST_BYTES);

    cache.dropHugeListUnless(new Block());
    assertThat(cache.has(huge)).isFalse();
    assertThat(scratch.taken()).isLessThan(LIST_BYTES / 100);

    cache.create(huge);
    cache.create(small);
    assertThat(scratch.taken()).isLessThan(LIST_BYTES / 100);
  }
}
