package io.skein.shell;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Notices when its reader has gone, as {@code head} does once it has its lines. That is no error to report. */
final class StandardOutput extends FilterOutputStream {
    private volatile boolean readerIsGone;

    StandardOutput(OutputStream out) {
        super(out);
    }

    boolean readerIsGone() {
        return readerIsGone;
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            out.write(bytes, from, length);
        } catch (IOException failure) {
            readerIsGone = isBrokenPipe(failure);
            throw failure;
        }
    }

    /** Java tells a broken pipe from a full disk only by a message in the system's language, so this breaks one to compare. */
    private static boolean isBrokenPipe(IOException failure) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
            sink.write(ByteBuffer.allocate(1));
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }
}
