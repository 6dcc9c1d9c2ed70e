package io.skein.exec.source.file;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The text of an input as UTF-8: unpacked if it is gzip, without a byte order mark, and converted if need be. */
public final class TextInput implements AutoCloseable {
    private static final int HEAD_BYTES = 4;
    private static final int BUFFER_BYTES = 64 << 10;
    private static final byte[] GZIP_MARK = {0x1f, (byte) 0x8b};
    private static final String BYTE_ORDER_MARK = "\ufeff";
    /** The mark of UTF-32LE starts with that of UTF-16LE, so it comes first. */
    private static final List<Charset> MARKED = Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
            .map(Charset::forName)
            .toList();

    private final String name;
    private final long length;
    private final AtomicLong consumed = new AtomicLong();
    private InputStream in;
    private boolean seekable = true;

    private TextInput(ByteSource input) {
        this.name = input.name();
        this.length = input.length();
        this.in = new FilterInputStream(input.opener().get()) {
            @Override
            public int read(byte[] bytes, int from, int most) throws IOException {
                int count = super.read(bytes, from, most);
                consumed.addAndGet(Math.max(count, 0));
                return count;
            }
        };
    }

    /** Without an encoding, the text is UTF-8 unless a byte order mark names another. */
    public static TextInput open(ByteSource input, @Nullable Charset encoding) {
        TextInput text = new TextInput(input);
        try {
            text.unwrap(encoding);
            return text;
        } catch (IOException e) {
            text.close();
            throw FileErrors.failed("read", input.name(), e);
        }
    }

    public String name() {
        return name;
    }

    /** Whether {@link #skip} is cheap, because the text is stored as it is. */
    public boolean isSeekable() {
        return seekable;
    }

    /** The share of the input that has been read, if its length is known. Any thread may ask. */
    public double progress() {
        return Math.min(1, (double) consumed.get() / length);
    }

    public void skip(long bytes) {
        try {
            in.skipNBytes(bytes);
        } catch (IOException e) {
            throw FileErrors.failed("read", name, e);
        }
    }

    /** Returns how many bytes it has read, or -1 at the end. */
    public int read(byte[] bytes, int from, int most) {
        try {
            return in.read(bytes, from, most);
        } catch (IOException e) {
            throw FileErrors.failed("read", name, e);
        }
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw FileErrors.failed("close", name, e);
        }
    }

    private void unwrap(@Nullable Charset given) throws IOException {
        byte[] head = peek();
        if (startsWith(head, GZIP_MARK)) {
            in = new GZIPInputStream(in, BUFFER_BYTES);
            seekable = false;
            head = peek();
        }
        Charset encoding = given == null ? StandardCharsets.UTF_8 : given;
        for (Charset marked : MARKED) {
            byte[] mark = BYTE_ORDER_MARK.getBytes(marked);
            if (startsWith(head, mark) && (given == null || marked.name().startsWith(given.name()))) {
                in.readNBytes(mark.length);
                encoding = marked;
                break;
            }
        }
        if (!encoding.equals(StandardCharsets.UTF_8)) {
            in = new Transcoder(name, in, encoding);
            seekable = false;
        }
    }

    private byte[] peek() throws IOException {
        PushbackInputStream buffered = new PushbackInputStream(in, HEAD_BYTES) {
            /** Gzip asks this to learn whether another member follows, and a slow stream must not end the text. */
            @Override
            public int available() {
                return 1;
            }
        };
        in = buffered;
        byte[] head = buffered.readNBytes(HEAD_BYTES);
        buffered.unread(head);
        return head;
    }

    private static boolean startsWith(byte[] head, byte[] mark) {
        return head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length);
    }
}
