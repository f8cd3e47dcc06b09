package knights.cluster;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import knights.engine.internal.frontier.stage.Workspace;

/** A workspace that passes from one task of an executor to the next, so that it grows only once. */
final class LentWorkspace {
  private static final Queue<LentWorkspace> IDLE = new ConcurrentLinkedQueue<>();

  final Workspace space;
  private final TaskSizes sizes;
  private volatile Runnable poll = () -> {};

  private LentWorkspace(TaskSizes sizes) {
    this.sizes = sizes;
    space = sizes.workspace(() -> poll.run());
  }

  /** Returns a workspace for a task, whose poll throws when the work is no longer wanted. */
  static LentWorkspace take(TaskSizes sizes, Runnable poll) {
    LentWorkspace idle = IDLE.poll();
    LentWorkspace scratch =
        idle != null && idle.sizes.equals(sizes) ? idle : new LentWorkspace(sizes);
    scratch.poll = poll;
    return scratch;
  }

  /** Only a task that has finished calls this: one that failed may have a thread still at work. */
  void giveBack() {
    poll = () -> {};
    IDLE.add(this);
  }
}
