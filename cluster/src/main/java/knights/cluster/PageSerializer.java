package knights.cluster;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import scala.reflect.ClassTag;

/**
 * A shuffle's records as they are: a bucket's number, a length, and the bytes. Kryo would move each
 * page through a buffer of 4 kB, with a system call for each filling.
 */
final class PageSerializer extends Serializer implements Serializable {
  private static final long serialVersionUID = 1L;

  @Override
  public SerializerInstance newInstance() {
    return new Instance();
  }

  /** No record refers to another, so Spark may sort them as bytes, and write each just once. */
  @Override
  public boolean supportsRelocationOfSerializedObjects() {
    return true;
  }

  /** Spark's methods declare no IOException, yet it must see one, at the end of a stream too. */
  @SuppressWarnings("unchecked")
  static <E extends Throwable> RuntimeException undeclared(Throwable e) throws E {
    throw (E) e;
  }

  /** A shuffle uses only the streams. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  private static final class Instance extends SerializerInstance {
    @Override
    public SerializationStream serializeStream(OutputStream out) {
      return new ShuffleWriter(out);
    }

    @Override
    public DeserializationStream deserializeStream(InputStream in) {
      return new ShuffleReader(new DataInputStream(in));
    }

    @Override
    public <T> ByteBuffer serialize(T value, ClassTag<T> tag) {
      throw new UnsupportedOperationException();
    }

    @Override
    public <T> T deserialize(ByteBuffer bytes, ClassTag<T> tag) {
      throw new UnsupportedOperationException();
    }

    @Override
    public <T> T deserialize(ByteBuffer bytes, ClassLoader loader, ClassTag<T> tag) {
      throw new UnsupportedOperationException();
    }
  }

  private interface StreamCall {
    void run() throws IOException;
  }

  private static void attempt(StreamCall action) {
    try {
      action.run();
    } catch (IOException e) {
      throw undeclared(e);
    }
  }

  private static final class ShuffleWriter extends SerializationStream {
    private final OutputStream out;

    ShuffleWriter(OutputStream out) {
      this.out = out;
    }

    @Override
    public <T> SerializationStream writeObject(T value, ClassTag<T> tag) {
      int number = value instanceof byte[] page ? page.length : (Integer) value;
      attempt(() -> out.write(ByteBuffer.allocate(Integer.BYTES).putInt(number).array()));
      if (value instanceof byte[] page) {
        attempt(() -> out.write(page));
      }
      return this;
    }

    @Override
    public void flush() {
      attempt(out::flush);
    }

    @Override
    public void close() {
      attempt(out::close);
    }
  }

  /** Keys and values take turns. */
  private static final class ShuffleReader extends DeserializationStream {
    private final DataInputStream in;
    private final ByteBuffer header =
        ByteBuffer.allocate(2 * Integer.BYTES).position(2 * Integer.BYTES);

    ShuffleReader(DataInputStream in) {
      this.in = in;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T readObject(ClassTag<T> tag) {
      if (!header.hasRemaining()) {
        attempt(() -> in.readFully(header.clear().array()));
        return (T) Integer.valueOf(header.getInt());
      }
      byte[] page = new byte[header.getInt()];
      attempt(() -> in.readFully(page));
      return (T) page;
    }

    @Override
    public void close() {
      attempt(in::close);
    }
  }
}
