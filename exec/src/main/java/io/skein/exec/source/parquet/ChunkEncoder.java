package io.skein.exec.source.parquet;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Gathers the entries of one leaf in one row group, and writes them as pages: with a dictionary, unless most values differ. */
final class ChunkEncoder {
    private static final int PAGE_ENTRIES = 1 << 15;
    private static final int PAGE_BYTES = 512 << 10;

    private final LeafColumn leaf;
    private final int width;
    private final TextBuffer repetitions = new TextBuffer();
    private final TextBuffer definitions = new TextBuffer();
    private final TextBuffer plain = new TextBuffer();
    private final List<Mark> marks = new ArrayList<>(List.of(new Mark(0, 0, 0)));
    private @Nullable DictionaryEncoder dictionary;
    private int values;
    private long unpackedBytes;

    /** Where a page starts or ends. */
    private record Mark(int entries, int values, int bytes) {}

    ChunkEncoder(LeafColumn leaf, int rows) {
        Type type = leaf.element().type;
        this.leaf = leaf;
        this.width = type == Type.BOOLEAN ? 1 : type == Type.BYTE_ARRAY ? -1 : ValueDecoder.widthOf(leaf.element());
        this.dictionary = type == Type.BOOLEAN ? null : new DictionaryEncoder(plain, rows);
        // Growing by doubling would copy every value once more.
        plain.extend((long) rows * (width < 0 ? 16 : width) + Long.BYTES);
        plain.clear();
    }

    void addLevels(int repetition, int definition) {
        if (leaf.repetition() > 0) {
            repetitions.append(repetition);
        }
        definitions.append(definition);
    }

    /** For a leaf that is not nested. */
    void addDefinitions(Vector source, int count) {
        int start = definitions.length();
        definitions.repeat(1, count);
        for (int row = 0; source.hasNulls() && row < count; row++) {
            definitions.data()[start + row] = (byte) (source.isNull(row) ? 0 : 1);
        }
    }

    /** Adds a value of up to eight bytes. */
    void add(long word) {
        int start = plain.extend(Long.BYTES);
        Words.putLong(plain.data(), start, word);
        plain.truncate(start + width);
        values++;
        if (dictionary != null && !dictionary.add(word, true, start, width)) {
            dictionary = null;
        }
    }

    void add(byte[] data, int from, int length) {
        int start = plain.extend(width < 0 ? Integer.BYTES : 0);
        if (width < 0) {
            Words.putInt(plain.data(), start, length);
        }
        plain.append(data, from, length);
        values++;
        if (dictionary != null && !dictionary.add(start, plain.length() - start)) {
            dictionary = null;
        }
    }

    /** Says that a row has ended, where a page may. */
    void allowBreak() {
        Mark last = marks.get(marks.size() - 1);
        if (definitions.length() - last.entries >= PAGE_ENTRIES
                || (dictionary == null && plain.length() - last.bytes >= PAGE_BYTES)) {
            marks.add(new Mark(definitions.length(), values, plain.length()));
        }
    }

    /** Appends the pages. The offsets in the result count from the buffer's start. */
    ColumnMetaData write(List<String> path, CompressionCodec codec, Codecs codecs, TextBuffer out) throws IOException {
        if (marks.get(marks.size() - 1).entries < definitions.length()) {
            marks.add(new Mark(definitions.length(), values, plain.length()));
        }
        DictionaryEncoder coded = values == 0 ? null : dictionary;
        int start = out.length();
        TextBuffer body = new TextBuffer();
        if (coded != null) {
            coded.writeEntries(body);
            writePage(
                    new PageHeader(PageType.DICTIONARY_PAGE, 0, 0)
                            .setDictionary_page_header(new DictionaryPageHeader(coded.size(), Encoding.PLAIN)),
                    body,
                    codec,
                    codecs,
                    out);
        }
        int dataStart = out.length();
        Encoding encoding = coded == null ? Encoding.PLAIN : Encoding.RLE_DICTIONARY;
        for (int page = 1; page < marks.size(); page++) {
            Mark from = marks.get(page - 1);
            Mark to = marks.get(page);
            fill(body.clear(), from, to, coded);
            writePage(
                    new PageHeader(PageType.DATA_PAGE, 0, 0)
                            .setData_page_header(new DataPageHeader(
                                    to.entries - from.entries, encoding, Encoding.RLE, Encoding.RLE)),
                    body,
                    codec,
                    codecs,
                    out);
        }
        ColumnMetaData chunk = new ColumnMetaData(
                leaf.element().type,
                Stream.of(Encoding.PLAIN, Encoding.RLE, encoding).distinct().toList(),
                path,
                codec,
                definitions.length(),
                unpackedBytes,
                out.length() - start,
                dataStart);
        if (coded != null) {
            coded.writeEntries(body.clear());
        }
        chunk.setStatistics(ChunkBounds.of(leaf.element(), coded == null ? plain : body)
                .setNull_count(definitions.length() - values));
        if (coded != null) {
            chunk.setDictionary_page_offset(start).statistics.setDistinct_count(coded.size());
        }
        return chunk;
    }

    private void fill(TextBuffer body, Mark from, Mark to, @Nullable DictionaryEncoder coded) {
        writeLevels(repetitions, leaf.repetition(), from, to, body);
        writeLevels(definitions, leaf.definition(), from, to, body);
        if (coded != null) {
            int bits = Math.max(1, RunDecoder.widthOf(coded.size() - 1));
            RunEncoder.write(coded.codes()::getInt, from.values, to.values, bits, body.append(bits));
        } else if (leaf.element().type == Type.BOOLEAN) {
            RunEncoder.pack(at -> plain.data()[at], from.values, to.values, 1, body);
        } else {
            body.append(plain.data(), from.bytes, to.bytes - from.bytes);
        }
    }

    private static void writeLevels(TextBuffer levels, int greatest, Mark from, Mark to, TextBuffer body) {
        if (greatest > 0) {
            int lengthAt = body.extend(Integer.BYTES);
            byte[] data = levels.data();
            RunEncoder.write(at -> data[at], from.entries, to.entries, RunDecoder.widthOf(greatest), body);
            Words.putInt(body.data(), lengthAt, body.length() - lengthAt - Integer.BYTES);
        }
    }

    private void writePage(PageHeader header, TextBuffer body, CompressionCodec codec, Codecs codecs, TextBuffer out)
            throws IOException {
        TextBuffer packed = new TextBuffer();
        codecs.pack(codec, body, packed);
        CRC32 checksum = new CRC32();
        checksum.update(packed.data(), 0, packed.length());
        int start = out.length();
        Util.writePageHeader(
                header.setUncompressed_page_size(body.length())
                        .setCompressed_page_size(packed.length())
                        .setCrc((int) checksum.getValue()),
                Codecs.streamTo(out));
        unpackedBytes += out.length() - start + body.length();
        out.append(packed.data(), 0, packed.length());
    }
}
