package io.skein.exec.source.parquet;

import io.skein.core.host.HeapShare;
import io.skein.core.host.LargeBuffers;
import io.skein.core.vector.BytesVector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** Goes through the pages of one column in one row group after another. A page's body is read only if it is asked for. */
final class ChunkPages {
    /** A header is far shorter, unless its statistics hold long strings. */
    private static final int HEADER_BYTES = 512;

    private final RandomAccessFile file;
    private final Codecs codecs;
    private CompressionCodec codec = CompressionCodec.UNCOMPRESSED;
    private byte[] packed = {};
    private byte[] plain = {};
    private long next;
    private long fileLength;

    /** @param offset of its body in the file */
    record Page(PageHeader header, long offset) {}

    ChunkPages(RandomAccessFile file, Codecs codecs) {
        this.file = file;
        this.codecs = codecs;
    }

    void open(ColumnMetaData chunk) throws IOException {
        codec = chunk.codec;
        fileLength = file.length();
        next = chunk.dictionary_page_offset > 0
                ? Math.min(
                        chunk.dictionary_page_offset,
                        chunk.data_page_offset > 0 ? chunk.data_page_offset : Long.MAX_VALUE)
                : chunk.data_page_offset;
    }

    Page next() throws IOException {
        Damage.require(next > 0 && next < fileLength, "a column ends before its rows do");
        for (long room = HEADER_BYTES; ; room *= 16) {
            byte[] bytes = ParquetFooter.bytes(file, next, (int) Math.min(room, fileLength - next));
            ByteArrayInputStream in = new ByteArrayInputStream(bytes);
            try {
                PageHeader header = Util.readPageHeader(in);
                long offset = next + bytes.length - in.available();
                Damage.require(
                        header.compressed_page_size >= 0 && header.compressed_page_size <= fileLength - offset,
                        "a page lies beyond its end");
                Damage.require(
                        header.uncompressed_page_size >= 0
                                && header.uncompressed_page_size
                                        <= Codecs.mostBytes(codec, header.compressed_page_size),
                        "a page claims an impossible size");
                next = offset + header.compressed_page_size;
                return new Page(header, offset);
            } catch (IOException failure) {
                if (in.available() > 0 || bytes.length < room || room > HeapShare.BATCH_BYTES) {
                    throw failure;
                }
            }
        }
    }

    /** The body as it is stored, which lasts until the next one is read. */
    PageBytes stored(Page page) throws IOException {
        int length = page.header.compressed_page_size;
        packed = withRoom(packed, length);
        file.seek(page.offset);
        file.readFully(packed, 0, length);
        if (page.header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(packed, 0, length);
            Damage.require((int) checksum.getValue() == page.header.crc, "a page fails its checksum");
        }
        return new PageBytes(packed, 0, length);
    }

    /** The rest of a body, unpacked. It lasts until the next one is read. */
    PageBytes unpacked(PageBytes rest, int length) throws IOException {
        if (codec == CompressionCodec.UNCOMPRESSED || length == 0) {
            return rest;
        }
        plain = withRoom(plain, length);
        codecs.unpack(codec, rest, plain, length);
        return new PageBytes(plain, 0, length);
    }

    private static byte[] withRoom(byte[] buffer, int length) {
        Damage.require(length >= 0, "a page claims an impossible size");
        HeapShare.checkVector(length);
        return buffer.length >= length + BytesVector.SLACK
                ? buffer
                : LargeBuffers.grow(new byte[0], length + length / 8 + BytesVector.SLACK);
    }
}
