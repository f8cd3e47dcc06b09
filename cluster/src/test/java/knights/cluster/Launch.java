package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import knights.cli.Main;

/** The program as a process, started as an installation would start it. */
record Launch(Process process, Path out, Path err) implements AutoCloseable {
  static final Path TARGET = Path.of("target").toAbsolutePath();

  static Launch knights(Path scratch, String javaOptions, String line) throws IOException {
    return start(scratch, javaOptions, List.of("sh", "../dist/src/bin/knights"), line);
  }

  static Launch submit(Path scratch, String master, String line) throws IOException {
    return start(
        scratch,
        "",
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "--add-opens=java.base/java.nio=ALL-UNNAMED",
            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
            "-cp",
            TARGET + "/spark/jars/*",
            "org.apache.spark.deploy.SparkSubmit",
            "--master",
            master,
            TARGET + "/knights-cluster.jar"),
        line);
  }

  private static Launch start(Path scratch, String javaOptions, List<String> program, String line)
      throws IOException {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(line.split(" ")));
    Path out = Files.createTempFile(scratch, "out", "");
    Path err = Files.createTempFile(scratch, "err", "");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().remove("SPARK_HOME");
    builder.environment().put("knights_jars", installation(scratch).toString());
    builder
        .environment()
        .put("KNIGHTS_JAVA_OPTS", "-Djava.io.tmpdir=" + scratch + " " + javaOptions);
    return new Launch(builder.start(), out, err);
  }

  /** Its name has a space, which the jar's URL must survive on the way to the executors. */
  private static Path installation(Path scratch) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "my programs");
    Files.copy(TARGET.resolve("knights-cluster.jar"), folder.resolve("knights-cluster.jar"));
    Files.createSymbolicLink(folder.resolve("spark"), TARGET.resolve("spark"));
    return folder;
  }

  /** Waits, while the process lives, for something to come true. */
  void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      assertThat(process.isAlive()).as("it ended too soon: %s", Files.readString(err)).isTrue();
      Thread.sleep(5);
    }
  }

  /** Checks that it prints just what the local engine does for a command line. */
  void agreesWith(String line) throws Exception {
    assertThat(process.waitFor()).as(Files.readString(err)).isZero();
    ByteArrayOutputStream local = new ByteArrayOutputStream();
    assertThat(Main.run(line.split(" "), InputStream.nullInputStream(), local, System.err))
        .isZero();
    assertThat(out).hasBinaryContent(local.toByteArray());
  }

  /** Checks that it ends with an exit code, and one line that holds some words. */
  void failsWith(int exit, String words) throws Exception {
    assertThat(process.waitFor()).as(Files.readString(err)).isEqualTo(exit);
    assertThat(Files.readAllLines(err)).singleElement().asString().contains(words);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
