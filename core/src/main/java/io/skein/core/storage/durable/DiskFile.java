package io.skein.core.storage.durable;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An open file. One thread reads or writes at a time, while another may sync. An interrupt does it no harm. */
public interface DiskFile extends Closeable {
    long size() throws IOException;

    /** Reads exactly so many bytes. */
    void read(long position, byte[] to, int start, int length) throws IOException;

    void write(long position, byte[] from, int start, int length) throws IOException;

    void truncate(long size) throws IOException;

    void sync() throws IOException;

    /** Closes a file, if it was opened, without hiding the failure that came first. */
    static void closeAfter(@Nullable DiskFile file, Exception failure) {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }
}
