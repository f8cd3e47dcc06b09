package knights.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.ManifestText;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One count's checkpoint. Not every file system can replace a file in one move, so manifests are
 * numbered and the highest holds. The old one and its cuts go only when the new one is in place.
 *
 * <p>Nor do they all have locks that die with their holder. So a new driver takes the folder over,
 * by removing the mark of the one before, which stops if it is still running.
 */
final class WorkFolder {
  private static final String MANIFEST = "checkpoint-";
  private static final String DRAFT = "checkpoint.new";
  private static final String MARK = "driver-";

  /** Nothing else in the folder is ever removed. */
  private static final String OUR_NAMES = "checkpoint-\\d{1,18}|checkpoint\\.new|(cut|driver)-\\d+";

  private final HadoopFolder files;
  private final CountIdentity identity;
  private final Path mark;
  private long number;
  private boolean claimed;

  WorkFolder(HadoopFolder workDir, CountIdentity identity) {
    files = workDir.in(identity.folderName() + "-spark");
    this.identity = identity;
    mark = new Path(files.root(), MARK + HadoopFolder.freshNumber());
  }

  HadoopFolder files() {
    return files;
  }

  boolean exists() {
    return !ours().isEmpty();
  }

  @Nullable Checkpoint<FiledCut> resume() {
    claim();
    number =
        ours().stream()
            .map(Path::getName)
            .filter(name -> name.startsWith(MANIFEST))
            .mapToLong(name -> Long.parseLong(name.substring(MANIFEST.length())))
            .max()
            .orElse(0);
    if (number == 0) {
      return null;
    }
    Checkpoint<Function<String, List<Long>>> found;
    try (InputStream in = files.open(manifest())) {
      found = ManifestText.read(identity, in.readAllBytes(), manifest());
    } catch (IOException e) {
      throw HadoopFolder.unusable("read", manifest(), e);
    }
    Checkpoint<FiledCut> checkpoint = found.withHandles(cut -> FiledCut.of(files, cut.handle()));
    checkpoint.handles().forEach(FiledCut::verifyLengths);
    keepOnly(checkpoint.handles());
    return checkpoint;
  }

  private void claim() {
    ours().stream()
        .filter(file -> file.getName().startsWith(MARK))
        .forEach(file -> delete(file, false));
    files.write(mark, out -> {});
    claimed = true;
  }

  /** Stops the count if another driver has taken the folder over. */
  void checkClaim() {
    if (claimed && !isMarked()) {
      throw new CountException(
          Reason.BAD_WORK_DIR, "another driver has taken over the count in " + files.root());
    }
  }

  private boolean isMarked() {
    return ours().stream().anyMatch(file -> file.getName().equals(mark.getName()));
  }

  /** Removes the mark, and the folder if that empties it. */
  void leave() {
    delete(mark, false);
    delete(files.root(), false);
  }

  void save(Checkpoint<FiledCut> checkpoint) {
    checkClaim();
    byte[] text = ManifestText.write(identity, checkpoint.withHandles(cut -> cut.handle().lists()));
    Path draft = new Path(files.root(), DRAFT);
    files.write(draft, out -> out.accept(text, text.length));
    number++;
    try {
      if (!files.system().rename(draft, manifest())) {
        throw new IOException("is another driver using this folder?");
      }
    } catch (IOException e) {
      throw HadoopFolder.unusable("write", manifest(), e);
    }
    keepOnly(checkpoint.handles());
  }

  /** Removes the checkpoint, manifest first, unless it is another driver's by now. */
  void remove() {
    if (isMarked()) {
      delete(manifest(), false);
      ours().forEach(file -> delete(file, true));
    }
  }

  private void keepOnly(List<FiledCut> cuts) {
    checkClaim();
    Set<String> kept = new HashSet<>(Set.of(manifest().getName(), mark.getName()));
    cuts.forEach(cut -> kept.add(cut.folder().getName()));
    ours().stream()
        .filter(file -> !kept.contains(file.getName()))
        .forEach(file -> delete(file, true));
  }

  private Path manifest() {
    return new Path(files.root(), MANIFEST + number);
  }

  private List<Path> ours() {
    return files.list(files.root()).stream()
        .map(FileStatus::getPath)
        .filter(file -> file.getName().matches(OUR_NAMES))
        .toList();
  }

  private void delete(Path file, boolean withContents) {
    try {
      files.system().delete(file, withContents);
    } catch (IOException e) {
      // What is left over does no harm, and must not cost a finished count its answer.
    }
  }
}
