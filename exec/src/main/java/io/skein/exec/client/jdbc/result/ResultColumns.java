package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import io.skein.core.plan.ColumnOrigin;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.user.DomainType;
import io.skein.exec.client.jdbc.base.BaseWrapper;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.session.Description;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The names and types of a result's columns. The executions of one plan on a connection share one. */
public final class ResultColumns extends BaseWrapper implements ResultSetMetaData {
    public static final ResultColumns NONE = new ResultColumns(List.of(), List.of());

    private final List<String> names;
    private final List<SqlType> types;
    private final List<@Nullable ColumnOrigin> origins;
    private final TypeKind[] kinds;
    private final Map<String, Integer> found = new ConcurrentHashMap<>();
    private final @Nullable Description source;

    public ResultColumns(List<String> names, List<SqlType> types) {
        this(names, types, List.of(), null);
    }

    public ResultColumns(Description statement) {
        this(statement.columnNames(), statement.columnTypes(), statement.origins(), statement);
    }

    private ResultColumns(
            List<String> names,
            List<SqlType> types,
            List<@Nullable ColumnOrigin> origins,
            @Nullable Description source) {
        this.source = source;
        this.origins = origins;
        this.names = names;
        this.types = types;
        this.kinds = types.stream().map(SqlType::kind).toArray(TypeKind[]::new);
    }

    /** Whether this was made from that very description, as it is for each execution of a plan. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isOf(Description description) {
        return source == description;
    }

    List<SqlType> types() {
        return types;
    }

    TypeKind[] kinds() {
        return kinds;
    }

    /** The first column with this label in any case, from 1. */
    int find(String label) throws SQLException {
        Integer known = label == null ? null : found.get(label);
        if (known != null) {
            return known;
        }
        for (int column = 1; column <= names.size(); column++) {
            if (names.get(column - 1).equalsIgnoreCase(label)) {
                found.put(label, column);
                return column;
            }
        }
        throw SqlExceptions.of(SqlState.UNDEFINED_COLUMN, "the result has no column \"%s\", only %s", label, names);
    }

    @Override
    public int getColumnCount() {
        return names.size();
    }

    @Override
    public String getColumnLabel(int column) throws SQLException {
        return names.get(position(column));
    }

    @Override
    public int getColumnType(int column) throws SQLException {
        return type(column).code();
    }

    @Override
    public String getColumnTypeName(int column) throws SQLException {
        // As in PostgreSQL, a client sees a column of a domain as one of its base.
        SqlType type = types.get(position(column));
        return (type instanceof DomainType ? DomainType.strip(type) : type).catalogName();
    }

    @Override
    public String getColumnClassName(int column) throws SQLException {
        return type(column).javaClass().getName();
    }

    @Override
    public int getPrecision(int column) throws SQLException {
        return type(column).precision();
    }

    @Override
    public int getScale(int column) throws SQLException {
        return type(column).scale();
    }

    @Override
    public int getColumnDisplaySize(int column) throws SQLException {
        return type(column).displaySize();
    }

    /** As with pgjdbc, neither {@code oid} nor {@code money} counts as signed. */
    @Override
    public boolean isSigned(int column) throws SQLException {
        return type(column).isNumber() && types.get(position(column)).kind() != TypeKind.OTHER;
    }

    @Override
    public boolean isCurrency(int column) throws SQLException {
        return types.get(position(column)).withoutModifiers().isCurrency();
    }

    @Override
    public boolean isCaseSensitive(int column) throws SQLException {
        return types.get(position(column)).category() == TypeCategory.STRING;
    }

    @Override
    public String getTableName(int column) throws SQLException {
        return origin(column).map(origin -> origin.table().name()).orElse("");
    }

    @Override
    public String getSchemaName(int column) throws SQLException {
        return origin(column).map(origin -> origin.table().schema()).orElse("");
    }

    @Override
    public int isNullable(int column) throws SQLException {
        return origin(column)
                .map(origin -> origin.column().notNull() && !origin.padded() ? columnNoNulls : columnNullable)
                .orElse(columnNullableUnknown);
    }

    @Override
    public boolean isAutoIncrement(int column) throws SQLException {
        return origin(column).filter(origin -> origin.column().isSequenced()).isPresent();
    }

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

    private Optional<ColumnOrigin> origin(int column) throws SQLException {
        int position = position(column);
        return Optional.ofNullable(origins.isEmpty() ? null : origins.get(position));
    }

    private JdbcType type(int column) throws SQLException {
        return types.get(position(column)).jdbcType();
    }

    private int position(int column) throws SQLException {
        if (column < 1 || column > kinds.length) {
            throw SqlExceptions.outOfRange("column", column, kinds.length);
        }
        return column - 1;
    }
}
