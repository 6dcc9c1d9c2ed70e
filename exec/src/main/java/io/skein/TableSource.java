package io.skein;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows of the application that SQL reads as a table: see {@link Database#registerTable}. Each scan asks for splits,
 * which the statement's threads read side by side. A scan sees the data as it is then, whatever the transaction.
 *
 * <p>Any thread may call these methods, and several at once. They must not use the session or connection that runs the
 * statement. An exception fails the statement, and becomes the cause of its {@code SQLException}.
 */
public interface TableSource {

    /**
     * A collection of records as a table, with a column for each component. Names turn to snake case, so {@code orderId}
     * is {@code order_id}. Each scan reads what the collection holds when it begins; one that is changed meanwhile must
     * be a concurrent or synchronized collection.
     *
     * @throws IllegalArgumentException if a component's class has no SQL type
     */
    static <R extends Record> TableSource ofRecords(Class<R> type, Collection<? extends R> records) {
        return new RecordSource(type, Objects.requireNonNull(records, "records"));
    }

    /** The columns, which are asked for once, when the source is registered. Elsewhere they count from 0. */
    List<Column> columns();

    /** About how many rows there are, which decides join orders and parallelism. It is asked often, so keep it cheap. */
    long estimatedRows();

    /**
     * Whether a scan reads less when it is given such a filter. It is given no others. Asked when the source is
     * registered; by default it uses none.
     */
    default boolean usesFilter(int column, Filter.Operator operator) {
        return false;
    }

    /**
     * Begins a scan. Between them the splits yield each row once, in any order.
     *
     * @param columns those that the statement reads; values of the others need not be fetched
     * @param filters that every row of use passes. The engine tests each row again, so a split may yield more
     */
    List<Split> splits(Set<Integer> columns, List<Filter> filters) throws Exception;

    /** A part of a scan. One thread reads it at a time, but not always the same one. */
    @FunctionalInterface
    interface Split {

        /**
         * Writes the next rows. Those of one call are held in memory, and the statement can be cancelled only between
         * calls, so a large split should return once the writer {@linkplain RowWriter#isFull is full}.
         *
         * @return whether there may be more
         */
        boolean read(RowWriter rows) throws Exception;

        /** Called once, however the statement ends, even if the split was never read. */
        default void close() throws Exception {}
    }

    /** Takes the rows of a split. A column that is not set is NULL, and one that the statement does not read is ignored. */
    sealed interface RowWriter permits SourceRows {

        /** Sets a column of any number type. */
        RowWriter set(int column, long value);

        /** Sets a column of {@code Float} or {@code Double}. */
        RowWriter set(int column, double value);

        /** Sets a text column. Without this, Java would pass a {@code char} as its number. */
        default RowWriter set(int column, char value) {
            return set(column, String.valueOf(value));
        }

        /** Sets a column to an object of its class, whose value is copied at once, or to NULL. */
        RowWriter set(int column, @Nullable Object value);

        /** Ends a row. */
        void endRow();

        /** Whether there are enough rows for now. More may still be written. */
        boolean isFull();
    }

    /**
     * A test of a column, from a condition such as {@code id = ?}, {@code id IN (1, 2)} or {@code day >= current_date}.
     * NULL passes none.
     *
     * <p>Values compare as in SQL, which is not always as in Java: text by code point, an enum by its name, UUIDs
     * without a sign, {@code 1.5} equal to {@code 1.50}, {@code -0.0} equal to {@code 0.0}, and times to the microsecond.
     * A source that cannot follow that for a column must not use its filters, or rows go missing.
     *
     * @param values of the column's class, boxed, and not null: distinct ones for {@code IN}, and one for a bound
     */
    record Filter(int column, Operator operator, List<Object> values) {

        /** How the column stands to the values. More may be added, so {@link TableSource#usesFilter} should name those it knows. */
        public enum Operator {
            /** It equals one of them. */
            IN,
            /** It is less than the value. */
            LESS,
            /** It is at most the value. */
            LESS_OR_EQUAL,
            /** It is greater than the value. */
            GREATER,
            /** It is at least the value. */
            GREATER_OR_EQUAL
        }
    }
}
