package io.skein.exec.source.csv.detect;

import io.skein.exec.source.csv.cell.ColumnProfile;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What consecutive rows of a table show: the profile of each column, and any sign of a footer. */
final class TableProfile {
    final ColumnProfile[] columns;
    final Footer footer;

    private long rows;
    private long firstLineOfNulls;

    TableProfile(Stream<ColumnProfile> empty) {
        this.columns = empty.toArray(ColumnProfile[]::new);
        this.footer = new Footer(columns);
    }

    long rows() {
        return rows;
    }

    /** The line of the first dropped row that could be one of NULLs, or 0. */
    long firstLineOfNulls() {
        return firstLineOfNulls;
    }

    void add(DataRows row) {
        footer.add(row);
        long line = row.line();
        if (firstLineOfNulls == 0) {
            firstLineOfNulls = row.lineOfNulls();
        }
        for (int field = 0; field < columns.length; field++) {
            columns[field].add(row.cell(field), line);
        }
        rows++;
    }

    /** An empty profile for rows further down, which can be appended later. */
    TableProfile continuation() {
        return new TableProfile(Stream.of(columns).map(ColumnProfile::continuation));
    }

    /**
     * Adds the rows of a continuation, which have no gap and whose lines count from 0 at the given one. Returns false, with
     * nothing changed, if that might not give the same as adding them one by one.
     */
    boolean tryAppend(TableProfile later, long firstLine) {
        if (!footer.canAppend(later.footer)
                || !IntStream.range(0, columns.length)
                        .allMatch(field -> columns[field].canAppend(later.columns[field]))) {
            return false;
        }
        footer.append(later.footer);
        for (int field = 0; field < columns.length; field++) {
            columns[field].append(later.columns[field], firstLine);
        }
        rows += later.rows;
        return true;
    }
}
