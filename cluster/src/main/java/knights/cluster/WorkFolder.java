package knights.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import knights.engine.internal.frontier.store.Checkpoint;
import knights.engine.internal.frontier.store.ManifestText;
import knights.engine.internal.frontier.store.Subject;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One count's checkpoint. Not every file system can replace a file in one move, so manifests are
 * numbered and the highest holds. The old one and its cut go only when the new one is in place.
 */
final class WorkFolder {
  private static final String MANIFEST = "checkpoint-";
  private static final String DRAFT = "checkpoint.new";

  /** Nothing else in the folder is ever removed. */
  private static final String OUR_NAMES = "checkpoint-\\d{1,18}|checkpoint\\.new|cut-\\d+";

  private final Files files;
  private final Subject subject;
  private long number;

  WorkFolder(Files workDir, Subject subject) {
    files = workDir.in(subject.folderName() + "-spark");
    this.subject = subject;
  }

  Files files() {
    return files;
  }

  @Nullable Checkpoint<FiledCut> resume() {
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
      found = ManifestText.read(subject, in.readAllBytes(), manifest());
    } catch (IOException e) {
      throw Files.unusable("read", manifest(), e);
    }
    FiledCut cut = FiledCut.of(files, found.cut());
    cut.verifyLengths();
    keepOnly(cut);
    return found.withCut(cut);
  }

  void save(Checkpoint<FiledCut> checkpoint) {
    byte[] text = ManifestText.write(subject, checkpoint.withCut(checkpoint.cut().lists()));
    Path draft = new Path(files.root(), DRAFT);
    files.write(draft, out -> out.accept(text, text.length));
    number++;
    try {
      if (!files.system().rename(draft, manifest())) {
        throw new IOException("is another driver using this folder?");
      }
    } catch (IOException e) {
      throw Files.unusable("write", manifest(), e);
    }
    keepOnly(checkpoint.cut());
  }

  /** Removes the checkpoint, manifest first, and the folder if that empties it. */
  void remove() {
    delete(manifest(), false);
    ours().forEach(file -> delete(file, true));
    delete(files.root(), false);
  }

  private void keepOnly(FiledCut cut) {
    Set<String> kept = Set.of(manifest().getName(), cut.folder().getName());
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
