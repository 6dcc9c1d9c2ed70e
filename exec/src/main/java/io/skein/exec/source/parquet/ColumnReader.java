package io.skein.exec.source.parquet;

import io.skein.core.vector.Vector;
import java.io.IOException;
import org.apache.parquet.format.RowGroup;

/** Reads one column of a file, row group by row group. */
interface ColumnReader {
    void open(RowGroup group) throws IOException;

    /** How many rows the next read may take, which is at least one. */
    int available() throws IOException;

    /** The vector lasts until the next call. */
    Vector read(int rows) throws IOException;

    void skip(long rows) throws IOException;

    /** A column that is not nested, whose entries are its rows. */
    record Flat(LeafColumn leaf, LeafReader entries) implements ColumnReader {
        @Override
        public void open(RowGroup group) throws IOException {
            entries.open(group.columns.get(leaf.index()).meta_data);
        }

        @Override
        public int available() throws IOException {
            return entries.available();
        }

        @Override
        public Vector read(int rows) throws IOException {
            return entries.read(rows);
        }

        @Override
        public void skip(long rows) throws IOException {
            entries.skip(rows);
        }
    }
}
