package io.skein.exec.source.parquet;

import io.skein.core.source.ColumnFilter;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * Tells from a file's summaries which rows cannot pass one filter.
 *
 * @param ordered whether the file promises that its bounds follow the order of the column's type
 */
record ChunkPruning(LeafColumn leaf, ColumnFilter filter, boolean ordered) {
    /** Rows of a row group. */
    record Span(long from, long to) {}

    boolean excludesByStatistics(RowGroup group) {
        Statistics known = chunk(group).meta_data.statistics;
        if (known == null
                || (filter.nullPasses()
                        && leaf.definition() > 0
                        && !(known.isSetNull_count() && known.null_count == 0))) {
            return false;
        } else if (known.isSetNull_count() && known.null_count == group.num_rows) {
            return true;
        }
        return (ordered && known.isSetMin_value() && known.isSetMax_value())
                ? excludes(known.min_value, known.max_value)
                : (isSigned() && known.isSetMin() && known.isSetMax() && excludes(known.min, known.max));
    }

    /** The group's greatest or least value, if its statistics tell. */
    @Nullable
    Object extreme(RowGroup group, boolean greatest) {
        Statistics known = chunk(group).meta_data.statistics;
        return (known == null || !known.isSetMin_value() || !known.isSetMax_value())
                ? null
                : bound(greatest ? known.max_value : known.min_value);
    }

    boolean excludesByBloomFilter(RowGroup group, RandomAccessFile file) throws IOException {
        return filter.test() == ColumnFilter.Kind.ONE_OF
                && chunk(group).meta_data.isSetBloom_filter_offset()
                && BloomFilter.lacksAll(file, chunk(group).meta_data.bloom_filter_offset, leaf, filter.values());
    }

    /** The rows of the pages that the page index rules out. */
    List<Span> excludedPages(RowGroup group, RandomAccessFile file) throws IOException {
        ColumnChunk chunk = chunk(group);
        List<Span> spans = new ArrayList<>();
        if (ordered && chunk.isSetColumn_index_offset() && chunk.isSetOffset_index_offset()) {
            ColumnIndex bounds = Util.readColumnIndex(new ByteArrayInputStream(
                    ParquetFooter.bytes(file, chunk.column_index_offset, chunk.column_index_length)));
            List<PageLocation> pages = Util.readOffsetIndex(new ByteArrayInputStream(
                            ParquetFooter.bytes(file, chunk.offset_index_offset, chunk.offset_index_length)))
                    .page_locations;
            for (int page = 0; page < pages.size(); page++) {
                boolean mayPassAsNull =
                        filter.nullPasses() && !(bounds.isSetNull_counts() && bounds.null_counts.get(page) == 0);
                if (!mayPassAsNull
                        && (bounds.null_pages.get(page)
                                || excludes(bounds.min_values.get(page), bounds.max_values.get(page)))) {
                    spans.add(new Span(
                            pages.get(page).first_row_index,
                            page + 1 < pages.size() ? pages.get(page + 1).first_row_index : group.num_rows));
                }
            }
        }
        return spans;
    }

    /** The oldest bounds were compared as signed numbers, whatever the type. */
    private boolean isSigned() {
        return (leaf.element().type == Type.INT32 || leaf.element().type == Type.INT64)
                && !String.valueOf(leaf.element().converted_type).startsWith("UINT");
    }

    private boolean excludes(ByteBuffer least, ByteBuffer greatest) {
        Object low = bound(least);
        Object high = bound(greatest);
        if (low == null || high == null || (low instanceof Double from && high instanceof Double to && !(from <= to))) {
            return false;
        }
        // Bounds leave NaN out, and here it is the greatest of all.
        return !filter.allowsAnyOf(low, high) && !(low instanceof Double && filter.allowsAnyOf(Double.NaN, Double.NaN));
    }

    /** Null if it is of no use. That of a string may be cut short, even inside a character, and so is taken as bytes. */
    private @Nullable Object bound(ByteBuffer encoded) {
        byte[] bytes = new byte[encoded.remaining() + BytesVector.SLACK];
        int length = encoded.remaining();
        encoded.duplicate().get(bytes, 0, length);
        Type type = leaf.element().type;
        if (leaf.type().sqlType().layout() == Layout.BYTES) {
            return Bytes.copyOf(bytes, 0, length);
        } else if (type == Type.INT96
                || type == Type.BYTE_ARRAY
                || length != (type == Type.BOOLEAN ? 1 : ValueDecoder.widthOf(leaf.element()))) {
            return null;
        }
        Vector stored = ValueDecoder.vectorFor(leaf.element());
        Vector spare = Vector.of(leaf.type().sqlType());
        stored.reset(1);
        spare.reset(1);
        ValueDecoder.of(Encoding.PLAIN, leaf.element(), new PageBytes(bytes, 0, length))
                .read(stored, 1);
        return leaf.type().converter().convert(stored, 1, spare).get(0);
    }

    private ColumnChunk chunk(RowGroup group) {
        return group.columns.get(leaf.index());
    }
}
