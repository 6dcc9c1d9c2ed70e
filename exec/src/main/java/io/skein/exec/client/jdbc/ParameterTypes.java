package io.skein.exec.client.jdbc;

import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.exec.client.jdbc.base.BaseWrapper;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.util.List;

/** The types of a prepared statement's parameters. */
public final class ParameterTypes extends BaseWrapper implements ParameterMetaData {
    private final List<SqlType> types;

    ParameterTypes(List<SqlType> types) {
        this.types = types;
    }

    @Override
    public int getParameterCount() {
        return types.size();
    }

    @Override
    public int getParameterType(int index) throws SQLException {
        return type(index).code();
    }

    @Override
    public String getParameterTypeName(int index) throws SQLException {
        return sqlType(index).catalogName();
    }

    @Override
    public String getParameterClassName(int index) throws SQLException {
        return type(index).javaClass().getName();
    }

    @Override
    public int getPrecision(int index) throws SQLException {
        return type(index).precision();
    }

    @Override
    public int getScale(int index) throws SQLException {
        return type(index).scale();
    }

    @Override
    public boolean isSigned(int index) throws SQLException {
        return type(index).isNumber();
    }

    @Override
    public int isNullable(int index) {
        return parameterNullableUnknown;
    }

    @Override
    public int getParameterMode(int index) {
        return parameterModeIn;
    }

    private JdbcType type(int index) throws SQLException {
        return sqlType(index).jdbcType();
    }

    private SqlType sqlType(int index) throws SQLException {
        if (index < 1 || index > types.size()) {
            throw SqlExceptions.outOfRange("parameter", index, types.size());
        }
        return types.get(index - 1);
    }
}
