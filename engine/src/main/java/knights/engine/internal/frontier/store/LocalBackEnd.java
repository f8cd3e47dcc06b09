package knights.engine.internal.frontier.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import knights.engine.internal.job.Job;

/** This machine: the job's pool, memory and disk. */
enum LocalBackEnd implements BackEnd {
  INSTANCE;

  @Override
  public <R> R run(
      Job job, CountIdentity identity, MemorySplit split, Function<CutStore<?>, R> count) {
    try (LocalStore store = new LocalStore(job, identity, split)) {
      return count.apply(store);
    }
  }

  @Override
  public boolean hasCheckpoint(Job job, CountIdentity identity) {
    Path workDir = job.workDir();
    return workDir != null && Files.exists(workDir.resolve(identity.folderName()));
  }
}
