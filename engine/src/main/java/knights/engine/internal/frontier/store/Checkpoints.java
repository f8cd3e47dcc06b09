package knights.engine.internal.frontier.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import knights.engine.internal.frontier.store.Manifest.CutFiles;
import knights.engine.internal.job.TaskRunner;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoint in a work folder. The new cuts' files are synced, then the manifest is replaced,
 * and only then do the old cuts' files go: so at every moment one whole checkpoint is on the disk.
 */
final class Checkpoints {
  private final CutFolder folder;
  private final PagePool pool;
  private final TaskRunner runner;
  private Set<LocalCut> saved = Set.of();

  /** Until the folder has been read and found sound, nothing in it is touched. */
  private boolean sound;

  Checkpoints(CutFolder folder, PagePool pool, TaskRunner runner) {
    this.folder = folder;
    this.pool = pool;
    this.runner = runner;
  }

  @Nullable Checkpoint<LocalCut> resume(Watch watch) {
    Checkpoint<CutFiles> found = Manifest.read(folder);
    Checkpoint<LocalCut> checkpoint =
        found == null ? null : found.withHandles(cut -> open(cut, watch));
    keep(checkpoint == null ? List.of() : checkpoint.handles());
    sound = true;
    for (LocalCut cut : saved) {
      cut.buckets.forEach(bucket -> bucket.file().trim());
    }
    removeUnsaved();
    return checkpoint;
  }

  /** Returns a saved cut, once all its files are found sound. */
  private LocalCut open(Cut<CutFiles> files, Watch watch) {
    long serial = files.handle().serial();
    List<Bucket> buckets = new ArrayList<>();
    for (long length : files.handle().lengths()) {
      buckets.add(new Bucket(pool, new PageFile(folder, serial, buckets.size(), length)));
      folder.inherit(length);
    }
    runner.run(
        buckets.size(),
        (bucket, worker) -> {
          watch.check();
          buckets.get(bucket).file().verify(!files.isFinished());
        });
    LocalCut cut = new LocalCut(serial, buckets);
    cut.synced = true;
    return cut;
  }

  void save(Checkpoint<LocalCut> checkpoint) {
    Manifest.write(folder, checkpoint.withHandles(cut -> persist(cut.handle())));
    keep(checkpoint.handles());
  }

  private CutFiles persist(LocalCut cut) {
    if (!cut.synced) {
      runner.run(cut.buckets.size(), (bucket, worker) -> cut.buckets.get(bucket).persist());
      cut.synced = true;
    }
    return new CutFiles(
        cut.serial, cut.buckets.stream().map(bucket -> bucket.file().length()).toList());
  }

  void finish() {
    Manifest.remove(folder);
    keep(List.of());
  }

  /** Guards the files of the cuts that the manifest names, and lets go of those it named before. */
  private void keep(List<LocalCut> named) {
    Set<LocalCut> before = saved;
    saved = new HashSet<>(named);
    for (LocalCut cut : named) {
      cut.saved = true;
    }
    for (LocalCut cut : before) {
      cut.saved = saved.contains(cut);
      if (cut.released && !cut.saved) {
        cut.release();
      }
    }
  }

  /** Removes the files of pruning sets, and of cuts that were never saved. */
  void removeUnsaved() {
    if (sound) {
      Set<Path> kept = new HashSet<>();
      for (LocalCut cut : saved) {
        for (Bucket bucket : cut.buckets) {
          if (bucket.file().length() > 0) {
            kept.add(bucket.file().path());
          }
        }
      }
      CutFolder.removePageFiles(folder.path(), kept);
    }
  }
}
