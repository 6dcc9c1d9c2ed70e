package io.skein.exec.client.jdbc.base;

import java.sql.SQLException;

/** JDBC's ways to move in a result, each reduced to a move to a row's number. */
public abstract class ScrollingResultSet extends RefusingResultSet {
    /** Fails unless the result is scrollable. */
    protected abstract long rowCount() throws SQLException;

    /** Rows count from 1. Any other number is a place before the first or after the last, and gives false. */
    protected abstract boolean moveTo(long number) throws SQLException;

    @Override
    public void beforeFirst() throws SQLException {
        moveTo(0);
    }

    @Override
    public void afterLast() throws SQLException {
        moveTo(rowCount() + 1);
    }

    @Override
    public boolean first() throws SQLException {
        return absolute(1);
    }

    @Override
    public boolean last() throws SQLException {
        return absolute(-1);
    }

    @Override
    public boolean absolute(int number) throws SQLException {
        return moveTo(number >= 0 ? number : rowCount() + 1 + number);
    }

    @Override
    public boolean relative(int rows) throws SQLException {
        return moveTo((isAfterLast() ? rowCount() + 1 : getRow()) + rows);
    }

    @Override
    public boolean previous() throws SQLException {
        return relative(-1);
    }

    /** The direction is only a hint. */
    @Override
    public void setFetchDirection(int direction) throws SQLException {
        requireDirection(getType(), direction);
    }

    static void requireDirection(int type, int direction) throws SQLException {
        if (type == TYPE_FORWARD_ONLY && direction != FETCH_FORWARD) {
            throw SqlExceptions.unsupported("fetching a forward-only result in any other direction");
        }
    }
}
