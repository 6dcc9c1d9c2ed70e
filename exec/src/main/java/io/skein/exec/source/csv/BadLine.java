package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import org.jspecify.annotations.Nullable;

/** An error in a chunk, whose line in the file is known only once the chunks before it have been counted. */
final class BadLine extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SqlError error;
    private final int line;
    private final @Nullable String column;

    /** The line counts from 0 within the chunk. */
    BadLine(SqlError error, int line, @Nullable String column) {
        super(null, null, false, false);
        this.error = error;
        this.line = line;
        this.column = column;
    }

    int line() {
        return line;
    }

    /** For text whose lines the user never sees. */
    SqlError withoutLine() {
        return column == null ? error : error.in("column \"" + column + "\"");
    }

    SqlError placedIn(String file, long linesBefore) {
        String place = file + ", line " + (linesBefore + line + 1);
        return error.in(column == null ? place : place + ", column \"" + column + "\"");
    }
}
