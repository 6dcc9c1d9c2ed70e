package io.skein.exec.source.parquet;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.LargeBuffers;
import io.skein.core.vector.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;

/** Reads the end of a file, which says what columns it has and where their chunks lie. */
final class ParquetFooter {
    static final String MAGIC = "PAR1";
    private static final int TAIL_BYTES = 8;

    private ParquetFooter() {}

    static FileMetaData read(RandomAccessFile file) throws IOException {
        String magic = file.length() < TAIL_BYTES + MAGIC.length()
                ? ""
                : new String(bytes(file, file.length() - MAGIC.length(), MAGIC.length()), StandardCharsets.ISO_8859_1);
        if (magic.equals("PARE")) {
            throw SqlError.unsupported("an encrypted Parquet file");
        } else if (!magic.equals(MAGIC)) {
            throw SqlState.BAD_COPY_FILE_FORMAT.error(
                    "not a Parquet file, or one that is cut short: it does not end in %s", MAGIC);
        }
        int length = Words.getInt(bytes(file, file.length() - TAIL_BYTES, Integer.BYTES), 0);
        FileMetaData footer = Util.readFileMetaData(
                new ByteArrayInputStream(bytes(file, file.length() - TAIL_BYTES - length, length)),
                null,
                null,
                Math.max(1, length));
        if (footer.isSetEncryption_algorithm()) {
            throw SqlError.unsupported("an encrypted Parquet file");
        }
        for (RowGroup group : footer.row_groups) {
            Damage.require(group.num_rows >= 0, "a row group has a negative size");
            for (ColumnChunk chunk : group.columns) {
                Damage.require(chunk.isSetMeta_data() && !chunk.isSetFile_path(), "a column lies in another file");
            }
        }
        return footer;
    }

    /** Some bytes whose place the file has claimed. */
    static byte[] bytes(RandomAccessFile file, long offset, int length) throws IOException {
        Damage.require(
                offset >= 0 && length >= 0 && offset <= file.length() - length, "a part of it lies beyond its end");
        byte[] bytes = LargeBuffers.grow(new byte[0], length);
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }
}
