package io.skein.exec.client.jdbc.base;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;

/** What is the same for every column of every result: it is read-only. */
public abstract class BaseResultSetMetaData extends BaseWrapper implements ResultSetMetaData {

    @Override
    public String getColumnName(int column) throws SQLException {
        return getColumnLabel(column);
    }

    @Override
    public String getCatalogName(int column) {
        return "";
    }

    @Override
    public boolean isSearchable(int column) {
        return true;
    }

    @Override
    public boolean isReadOnly(int column) {
        return true;
    }

    @Override
    public boolean isWritable(int column) {
        return false;
    }

    @Override
    public boolean isDefinitelyWritable(int column) {
        return false;
    }
}
