package io.skein.exec.file;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where bytes are written. A file is written beside its place and renamed by {@link #commit}, so whatever was there
 * survives a failure. A name that ends in {@code .gz} is compressed.
 */
public final class Output implements AutoCloseable {
    private static final int GZIP_BUFFER_BYTES = 64 << 10;

    private final String name;
    private final @Nullable Path target;
    /** Null for what cannot be replaced: a stream, a pipe or a device. */
    private final @Nullable Path draft;

    private @Nullable FileOutputStream file;
    private OutputStream out;

    private Output(String name, @Nullable Path target, @Nullable Path draft, OutputStream out) {
        this.name = name;
        this.target = target;
        this.draft = draft;
        this.out = out;
    }

    /** The stream stays open, since it is the caller's. */
    public static Output ofStream(OutputStream stream) {
        return new Output("STDOUT", null, null, stream);
    }

    public static Output ofFile(String name, Path path) {
        FileErrors.requireNoDirectory(name, path);
        boolean exists = Files.exists(path);
        boolean replaceable = !exists || Files.isRegularFile(path);
        Path folder = Objects.requireNonNull(path.getParent());
        if ((exists && !Files.isWritable(path)) || (replaceable && !Files.isWritable(folder))) {
            throw FileErrors.notOpened(name, "writing", Files.isDirectory(folder));
        }
        Path draft = replaceable ? folder.resolve(".skein-" + UUID.randomUUID() + ".tmp") : null;
        Output output = new Output(name, path, draft, OutputStream.nullOutputStream());
        try {
            output.open(path, exists);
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
            if (file != null && draft != null) {
                file.getFD().sync();
                out.close();
                Files.move(draft, Objects.requireNonNull(target), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw FileErrors.failed("write", name, e);
        }
    }

    /** Drops what was not committed. */
    @Override
    public void close() {
        if (file == null) {
            return;
        }
        try {
            try {
                file.close();
            } finally {
                if (draft != null) {
                    Files.deleteIfExists(draft);
                }
            }
        } catch (IOException e) {
            throw FileErrors.failed("close", name, e);
        }
    }

    private void open(Path path, boolean exists) throws IOException {
        file = new FileOutputStream((draft == null ? path : draft).toFile());
        PosixFileAttributeView old = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (exists && draft != null && old != null) {
            // Before the first byte, so that a private file's rows are never open to others.
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        out = name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPOutputStream(file, GZIP_BUFFER_BYTES) : file;
    }
}
