package io.skein.exec.source.file;

import io.skein.core.type.value.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Turns text in another encoding into UTF-8, and names the line of a byte that is no character. */
final class Transcoder extends InputStream {
    private static final int CHARACTERS = 16 << 10;

    private final String name;
    private final InputStream in;
    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final ByteBuffer raw = ByteBuffer.allocate(CHARACTERS);
    private final CharBuffer characters = CharBuffer.allocate(2 * CHARACTERS);
    private final ByteBuffer ready = ByteBuffer.allocate(6 * CHARACTERS).flip();
    private long line = 1;
    private boolean ended;

    Transcoder(String name, InputStream in, Charset encoding) {
        this.name = name;
        this.in = in;
        this.decoder = encoding.newDecoder();
    }

    @Override
    public int read() throws IOException {
        return fill() ? ready.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int from, int most) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(most, ready.remaining());
        ready.get(bytes, from, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean fill() throws IOException {
        while (!ready.hasRemaining() && !ended) {
            int count = in.read(raw.array(), raw.position(), raw.remaining());
            ended = count < 0;
            raw.position(raw.position() + Math.max(count, 0)).flip();
            CoderResult decoded = decoder.decode(raw, characters.clear(), ended);
            for (int at = 0; at < characters.position(); at++) {
                line += characters.get(at) == '\n' ? 1 : 0;
            }
            if (decoded.isError()
                    || encoder.reset()
                            .encode(characters.flip(), ready.clear(), true)
                            .isError()) {
                throw Encodings.undecodable(decoded.isUnmappable(), decoder.charset())
                        .in(name + ", line " + line);
            }
            raw.compact();
            ready.flip();
        }
        return ready.hasRemaining();
    }
}
