package knights.engine.internal.frontier.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import knights.engine.internal.frontier.store.Manifest.CutFiles;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoint in a work folder. A new cut's files are synced, then the manifest is replaced, and
 * only then do the old cut's files go: so at every moment one whole cut is on the disk.
 */
final class Checkpoints {
  private final CutFolder folder;
  private final PagePool pool;
  private final TaskRunner runner;
  private @Nullable LocalCut saved;

  /** Until the folder has been read and found sound, nothing in it is touched. */
  private boolean sound;

  Checkpoints(CutFolder folder, PagePool pool, TaskRunner runner) {
    this.folder = folder;
    this.pool = pool;
    this.runner = runner;
  }

  @Nullable Checkpoint<LocalCut> resume(Watch watch) {
    Checkpoint<CutFiles> found = Manifest.read(folder);
    Checkpoint<LocalCut> checkpoint = null;
    if (found != null) {
      List<Bucket> buckets = new ArrayList<>();
      for (long length : found.cut().lengths()) {
        PageFile file = new PageFile(folder, found.cut().serial(), buckets.size(), length);
        buckets.add(new Bucket(pool, file));
        folder.inherit(length);
      }
      runner.run(
          buckets.size(),
          (bucket, worker) -> {
            watch.check();
            buckets.get(bucket).file().verify();
          });
      LocalCut cut = new LocalCut(found.cut().serial(), buckets);
      cut.saved = true;
      saved = cut;
      checkpoint = found.withCut(cut);
    }
    sound = true;
    removeUnsaved();
    return checkpoint;
  }

  void save(Checkpoint<LocalCut> checkpoint) {
    LocalCut cut = checkpoint.cut();
    if (!cut.saved) {
      runner.run(cut.buckets.size(), (bucket, worker) -> cut.buckets.get(bucket).persist());
    }
    List<Long> lengths = new ArrayList<>();
    for (Bucket bucket : cut.buckets) {
      lengths.add(bucket.file().length());
    }
    Manifest.write(folder, checkpoint.withCut(new CutFiles(cut.serial, lengths)));
    if (!cut.saved) {
      drop();
      cut.saved = true;
      saved = cut;
    }
  }

  void finish() {
    Manifest.remove(folder);
    drop();
  }

  private void drop() {
    if (saved != null) {
      saved.saved = false;
      if (saved.released) {
        saved.release();
      }
      saved = null;
    }
  }

  /** Removes the files of unfinished cuts and of pruning sets. */
  void removeUnsaved() {
    if (sound) {
      Set<Path> kept = new HashSet<>();
      for (Bucket bucket : saved == null ? List.<Bucket>of() : saved.buckets) {
        if (bucket.file().length() > 0) {
          kept.add(bucket.file().path());
        }
      }
      CutFolder.removePageFiles(folder.path(), kept);
    }
  }
}
