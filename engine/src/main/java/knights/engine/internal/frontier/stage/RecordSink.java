package knights.engine.internal.frontier.stage;

/** Takes what a stage writes. */
public interface RecordSink {
  /** Copies so many whole records, the first bytes of an array, to a bucket of the next cut. */
  void append(int bucket, byte[] records, int length, int count);
}
