package io.skein.exec.source.csv.cell;

import io.skein.core.type.SqlType;

/**
 * How the cells of a column become values.
 *
 * @param firstYear the earliest year that two digits stand for
 * @param plain whether every cell is spelled as PostgreSQL reads it
 */
public record Reading(SqlType type, DecimalMark mark, DateOrder order, int firstYear, boolean plain) {
    /** The types whose cells are spelled alike. */
    enum Family {
        NUMBER,
        DATE,
        TEXT,
        OTHER;

        static Family of(SqlType type) {
            return switch (type.kind()) {
                case SMALLINT, INTEGER, BIGINT, NUMERIC, REAL, DOUBLE -> NUMBER;
                case DATE, TIMESTAMP, TIMESTAMPTZ -> DATE;
                case TEXT, VARCHAR, CHAR -> TEXT;
                default -> OTHER;
            };
        }
    }
}
