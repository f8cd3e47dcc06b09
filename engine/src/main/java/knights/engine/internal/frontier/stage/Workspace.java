package knights.engine.internal.frontier.stage;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thread's scratch memory, kept from stage to stage. No result depends on what it holds. */
public final class Workspace {
  /** About a millisecond of work, in entries. */
  private static final long POLL_EVERY = 1 << 18;

  /** The records of the bucket in hand. */
  public final Cohorts input;

  /** Those of the pruning set, or of the other half of a meeting. */
  public final Cohorts allowed;

  /** The cohort in hand. */
  public final Diagram diagram;

  /** Where its arrays come from. */
  public final ScratchMemory scratch;

  final Packer packer;
  final Reflector reflector;
  final LongIndex[] sets;
  private final Runnable poll;
  private final long cacheBytes;
  private @Nullable Object tool;
  private long sincePoll;

  /**
   * Creates a workspace.
   *
   * @param cacheBytes about how much to spend on blocks that may be needed again
   * @param poll called every few milliseconds; it throws to stop the work
   */
  public Workspace(ScratchMemory scratch, long cacheBytes, Runnable poll) {
    this.scratch = scratch;
    this.cacheBytes = cacheBytes;
    this.poll = poll;
    input = new Cohorts(scratch);
    allowed = new Cohorts(scratch);
    diagram = newDiagram();
    packer = new Packer(scratch);
    reflector = new Reflector(scratch);
    sets = new LongIndex[] {new LongIndex(scratch), new LongIndex(scratch)};
  }

  /** Returns another diagram like this workspace's own. */
  public Diagram newDiagram() {
    return new Diagram(scratch, input, cacheBytes);
  }

  /** Returns what a transfer keeps here from one bucket to the next, and makes it at first. */
  public <T> T tool(Class<T> type, Function<Workspace, T> maker) {
    if (!type.isInstance(tool)) {
      tool = maker.apply(this);
    }
    return type.cast(tool);
  }

  /** Notes work done, and now and then lets the caller stop it. */
  public void worked(long entries) {
    sincePoll += entries;
    if (sincePoll >= POLL_EVERY) {
      sincePoll = 0;
      poll.run();
    }
  }
}
