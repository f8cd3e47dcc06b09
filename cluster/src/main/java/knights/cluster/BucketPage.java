package knights.cluster;

import java.io.Serializable;

/** A page of records, and the bucket that it belongs to. */
record BucketPage(int bucket, @SuppressWarnings("ArrayRecordComponent") byte[] bytes)
    implements Serializable {}
