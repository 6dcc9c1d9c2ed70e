package io.skein.exec.source.file;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where bytes are written. A file is replaced only by {@link #commit}, so whatever was there survives a failure. A name
 * that ends in {@code .gz} is compressed.
 */
public final class ByteSink implements AutoCloseable {
    private static final int GZIP_BUFFER_BYTES = 64 << 10;

    private final String name;
    private OutputStream out;
    /** A draft, or what cannot be replaced: a pipe or a device. It is null for a stream. */
    private @Nullable Closeable file;

    private ByteSink(String name, OutputStream out) {
        this.name = name;
        this.out = out;
    }

    /** The stream stays open, since it is the caller's. */
    public static ByteSink ofStream(OutputStream stream) {
        return new ByteSink("STDOUT", stream);
    }

    public static ByteSink ofFile(String name, Path path) {
        FileErrors.requireNoDirectory(name, path);
        boolean exists = Files.exists(path);
        boolean replaceable = !exists || Files.isRegularFile(path);
        Path folder = Objects.requireNonNull(path.getParent());
        if ((exists && !Files.isWritable(path)) || (replaceable && !Files.isWritable(folder))) {
            throw FileErrors.notOpened(name, "writing", Files.isDirectory(folder));
        }
        ByteSink output = new ByteSink(name, OutputStream.nullOutputStream());
        try {
            output.open(path, replaceable);
            return output;
        } catch (IOException e) {
            output.close();
            throw FileErrors.failed("write", name, e);
        }
    }

    public void write(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw FileErrors.failed("write", name, e);
        }
    }

    /** Puts all that was written in its place. */
    public void commit() {
        try {
            if (file != null && out instanceof GZIPOutputStream packed) {
                packed.finish();
            }
            out.flush();
            if (file instanceof FileDraft draft) {
                draft.replaceTarget();
                // This frees gzip's native memory.
                out.close();
            }
        } catch (IOException e) {
            throw FileErrors.failed("write", name, e);
        }
    }

    /** Drops what was not committed. */
    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw FileErrors.failed("close", name, e);
        }
    }

    private void open(Path path, boolean replaceable) throws IOException {
        if (replaceable) {
            FileDraft draft = new FileDraft(path);
            file = draft;
            out = draft.stream();
        } else {
            out = new FileOutputStream(path.toFile());
            file = out;
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".gz")) {
            out = new GZIPOutputStream(out, GZIP_BUFFER_BYTES);
        }
    }
}
