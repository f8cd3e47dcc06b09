package knights.engine.internal.frontier.stage;

/** One thread's scratch memory, kept from stage to stage. No result depends on what it holds. */
public final class Workspace {
  /** About a millisecond of work, in entries. */
  private static final long POLL_EVERY = 1 << 18;

  final Groups input;
  final Groups allowed;
  final Diagram diagram;
  final Packer packer;
  final Reflector reflector;
  final LongIndex[] sets;
  private final Runnable poll;
  private long sincePoll;

  /**
   * Creates a workspace.
   *
   * @param cacheBytes about how much to spend on blocks that may be needed again
   * @param poll called every few milliseconds; it throws to stop the work
   */
  public Workspace(ScratchMemory scratch, long cacheBytes, Runnable poll) {
    this.poll = poll;
    input = new Groups(scratch);
    allowed = new Groups(scratch);
    diagram = new Diagram(scratch, input, cacheBytes);
    packer = new Packer(scratch);
    reflector = new Reflector(scratch);
    sets = new LongIndex[] {new LongIndex(scratch), new LongIndex(scratch)};
  }

  void worked(long entries) {
    sincePoll += entries;
    if (sincePoll >= POLL_EVERY) {
      sincePoll = 0;
      poll.run();
    }
  }
}
