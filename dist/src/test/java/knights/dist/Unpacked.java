package knights.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The archive, unpacked under a name with spaces, and a folder with a link {@code ./knights}. */
record Unpacked(Path home, Path folder) {
  static final String NAME = "knights-" + System.getProperty("knights.version");
  static final Path TARGET = Path.of("target").toAbsolutePath();

  record Result(int exit, String out, String err) {}

  static Unpacked into(Path scratch) throws Exception {
    Path place = Files.createDirectory(scratch.resolve("some place"));
    Unpacked unpacked =
        new Unpacked(place.resolve(NAME), Files.createDirectory(scratch.resolve("work")));
    Result tar = unpacked.run("tar xzf '" + TARGET.resolve(NAME) + ".tar.gz' -C '" + place + "'");
    assertThat(tar.exit()).as(tar.err()).isZero();
    Path launcher = unpacked.folder.relativize(unpacked.home.resolve("bin/knights"));
    Files.createSymbolicLink(unpacked.folder.resolve("knights"), launcher);
    return unpacked;
  }

  Process start(String line) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", line).directory(folder.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.redirectOutput(folder.resolveSibling("out").toFile());
    return shell.redirectError(folder.resolveSibling("err").toFile()).start();
  }

  Result run(String line) throws Exception {
    Process process = start(line);
    if (!process.waitFor(1, TimeUnit.HOURS)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    return new Result(
        process.waitFor(),
        Files.readString(folder.resolveSibling("out")),
        Files.readString(folder.resolveSibling("err")));
  }
}
