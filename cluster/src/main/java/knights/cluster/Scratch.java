package knights.cluster;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.frontier.stage.Workspace;

/** A workspace that passes from one task of an executor to the next, so that it grows only once. */
final class Scratch {
  private static final Queue<Scratch> IDLE = new ConcurrentLinkedQueue<>();

  final Workspace space;
  private final Sizes sizes;
  private volatile Runnable poll = () -> {};

  private Scratch(Sizes sizes) {
    this.sizes = sizes;
    space = new Workspace(new ScratchMemory(sizes.scratch()), sizes.cache(), () -> poll.run());
  }

  /** Returns a workspace for a task, whose poll throws when the work is no longer wanted. */
  static Scratch take(Sizes sizes, Runnable poll) {
    Scratch idle = IDLE.poll();
    Scratch scratch = idle != null && idle.sizes.equals(sizes) ? idle : new Scratch(sizes);
    scratch.poll = poll;
    return scratch;
  }

  /** Only a task that has finished calls this: one that failed may have a thread still at work. */
  void giveBack() {
    poll = () -> {};
    IDLE.add(this);
  }
}
