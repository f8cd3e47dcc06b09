package knights.engine.internal.frontier.store;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The text file that makes some cuts' files a checkpoint; the package's comment has the layout. It
 * is replaced in one move, so it names either the old cuts or the new ones.
 */
final class Manifest {
  private static final String NAME = "checkpoint";
  private static final String DRAFT = "checkpoint.new";
  private static final String SERIAL = "serial";

  /**
   * The files of a cut.
   *
   * @param lengths the bytes of each bucket's file, or 0 if it has none
   */
  record CutFiles(long serial, List<Long> lengths) {
    static CutFiles of(Function<String, List<Long>> lists) {
      return new CutFiles(lists.apply(SERIAL).get(0), lists.apply(ManifestText.LENGTHS));
    }

    Map<String, List<Long>> lists() {
      return Map.of(SERIAL, List.of(serial), ManifestText.LENGTHS, lengths);
    }
  }

  private Manifest() {}

  static void write(CutFolder folder, Checkpoint<CutFiles> checkpoint) {
    byte[] text =
        ManifestText.write(folder.identity(), checkpoint.withHandles(cut -> cut.handle().lists()));
    Path draft = folder.path().resolve(DRAFT);
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(text);
        out.getFD().sync();
      }
      syncNames(folder.path());
      Files.move(draft, draft.resolveSibling(NAME), StandardCopyOption.ATOMIC_MOVE);
      syncNames(folder.path());
    } catch (IOException e) {
      CutFolder.delete(draft);
      throw CutFolder.cannotWrite(draft, e);
    }
  }

  /** Returns the checkpoint in a folder, or null if there is none. */
  static @Nullable Checkpoint<CutFiles> read(CutFolder folder) {
    Path file = folder.path().resolve(NAME);
    if (!Files.exists(file)) {
      return null;
    }
    byte[] text;
    try {
      text = Files.readAllBytes(file);
    } catch (IOException e) {
      throw CutFolder.damaged(file, "it cannot be read");
    }
    return ManifestText.read(folder.identity(), text, file)
        .withHandles(cut -> CutFiles.of(cut.handle()));
  }

  static void remove(CutFolder folder) {
    CutFolder.delete(folder.path().resolve(NAME));
    CutFolder.delete(folder.path().resolve(DRAFT));
  }

  /** Syncing a file does not sync its name. */
  static void syncNames(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows and some network file systems cannot sync a folder. If a crash then loses a name,
      // the next run finds the checkpoint damaged, and never counts on from it.
    }
  }
}
