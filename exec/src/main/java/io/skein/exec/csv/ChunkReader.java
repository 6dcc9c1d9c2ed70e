package io.skein.exec.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Cuts a file into chunks of whole records, for one thread at a time. */
final class ChunkReader implements AutoCloseable {
    /** The JDK copies each read through a native buffer of its size, which should stay in the cache. */
    private static final int READ_BYTES = 64 << 10;

    private final String name;
    /** A stream, because an interrupt would close a channel, and so that a named pipe works too. */
    private final InputStream in;

    private final Splitter splitter;
    private byte[] leftover = {};
    private int chunksRead;
    private boolean endOfFile;
    private volatile boolean stopped;

    ChunkReader(CopyFile file) {
        this.name = file.name();
        this.splitter = Splitter.of(file.format());
        this.in = open(name);
    }

    private static InputStream open(String name) {
        try {
            return new FileInputStream(name);
        } catch (FileNotFoundException e) {
            File file = new File(name);
            if (file.isDirectory()) {
                throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is a directory", name);
            }
            SqlState state = file.exists() ? SqlState.INSUFFICIENT_PRIVILEGE : SqlState.UNDEFINED_FILE;
            throw state.error("could not open file for reading: %s", e.getMessage());
        }
    }

    /** The bytes that so many lines take if they are like the first ones. Called before any chunk is read. */
    synchronized long bytesOf(int lines) {
        byte[] sample = new byte[READ_BYTES];
        leftover = Arrays.copyOf(sample, fill(sample, 0, sample.length));
        long lineEnds = IntStream.range(0, leftover.length)
                .filter(at -> sample[at] == '\n')
                .count();
        return endOfFile ? leftover.length + 1 : (long) lines * READ_BYTES / (lineEnds + 1);
    }

    /** The file's length, or 0 if it is a pipe. */
    long length() {
        return new File(name).length();
    }

    /** Fills the chunk with the next records, if there are any. */
    synchronized boolean read(Chunk chunk) {
        if (stopped) {
            return false;
        }
        int length = leftover.length;
        chunk.makeRoom(length);
        System.arraycopy(leftover, 0, chunk.bytes(), 0, length);
        int cut;
        do {
            chunk.makeRoom(length);
            length = fill(chunk.bytes(), length, chunk.capacity());
            cut = endOfFile ? length : splitter.lastRecordEnd(chunk.bytes(), length);
        } while (cut == 0 && !endOfFile);
        leftover = Arrays.copyOfRange(chunk.bytes(), cut, length);
        chunk.bytes()[cut] = '\n';
        int end = splitter.endOfData(chunk.bytes(), cut);
        if (endOfFile || end < cut) {
            stop();
        }
        chunk.seal(chunksRead++, end);
        return true;
    }

    /** Hands out no more chunks. */
    void stop() {
        stopped = true;
    }

    private int fill(byte[] bytes, int from, int to) {
        int length = from;
        try {
            while (length < to && !endOfFile) {
                int count = in.read(bytes, length, Math.min(READ_BYTES, to - length));
                endOfFile = count < 0;
                length += Math.max(count, 0);
            }
            return length;
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw failure("close", e);
        }
    }

    private SqlError failure(String action, IOException cause) {
        return new SqlError(
                SqlState.IO_ERROR, "could not " + action + " \"" + name + "\": " + cause.getMessage(), cause);
    }
}
