package io.skein.exec.client.jdbc.base;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;

/** Refuses to read the kinds of value that Skein does not have. */
public abstract class RefusingResultSet extends ReadOnlyResultSet {

    @Deprecated
    @Override
    public BigDecimal getBigDecimal(int column, int scale) throws SQLException {
        throw SqlExceptions.unsupported("getBigDecimal with a scale");
    }

    @Override
    public InputStream getAsciiStream(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getAsciiStream");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getUnicodeStream");
    }

    @Deprecated
    @Override
    public BigDecimal getBigDecimal(String label, int scale) throws SQLException {
        throw SqlExceptions.unsupported("getBigDecimal with a scale");
    }

    @Override
    public InputStream getAsciiStream(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getAsciiStream");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getUnicodeStream");
    }

    @Override
    public String getCursorName() throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getCursorName");
    }

    @Override
    public Ref getRef(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getRef");
    }

    @Override
    public Ref getRef(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getRef");
    }

    @Override
    public URL getURL(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getURL");
    }

    @Override
    public URL getURL(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getURL");
    }

    @Override
    public RowId getRowId(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getRowId");
    }

    @Override
    public RowId getRowId(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getRowId");
    }

    @Override
    public NClob getNClob(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getNClob");
    }

    @Override
    public NClob getNClob(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getNClob");
    }

    @Override
    public SQLXML getSQLXML(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getSQLXML");
    }

    @Override
    public SQLXML getSQLXML(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getSQLXML");
    }

    @Override
    public Reader getNCharacterStream(int column) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getNCharacterStream");
    }

    @Override
    public Reader getNCharacterStream(String label) throws SQLException {
        throw SqlExceptions.unsupported("ResultSet.getNCharacterStream");
    }
}
