package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ColumnDefinition.Identity;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.SpacedArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.DomainType;
import io.skein.planner.sql.syntax.ColumnDeclaration;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.SequenceOptions;
import io.skein.planner.sql.syntax.Sourced;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the definitions of columns, and the sequences of serial and identity columns. */
final class Columns {
    private static final int MAX_COLUMNS = 1600;
    private static final Map<String, SqlType> SERIAL_TYPES = Map.of(
            "smallserial", BuiltinTypes.SMALLINT,
            "serial2", BuiltinTypes.SMALLINT,
            "serial", BuiltinTypes.INTEGER,
            "serial4", BuiltinTypes.INTEGER,
            "bigserial", BuiltinTypes.BIGINT,
            "serial8", BuiltinTypes.BIGINT);

    private final Workspace workspace;

    Columns(Workspace workspace) {
        this.workspace = workspace;
    }

    /** A nullable column without a default, with the table's next id. */
    static ColumnDefinition plain(TableDefinition table, String name, SqlType type) {
        return new ColumnDefinition(table.nextColumnId(), name, type, false, null, Identity.NONE, null);
    }

    /** As {@link #plain}, under a {@code COLLATE} clause or else with the collation of its type. */
    ColumnDefinition collated(TableDefinition table, String name, SqlType type, @Nullable Collation clause) {
        if (clause != null) {
            Collation.requireAppliesTo(type);
        }
        return plain(table, name, type).withCollation(clause == null ? type.collation() : clause);
    }

    static Identity identityKind(boolean always) {
        return always ? Identity.ALWAYS : Identity.BY_DEFAULT;
    }

    static TableDefinition append(TableDefinition table, ColumnDefinition column) {
        requireFreeName(table, column.name());
        if (column.type().kind() == TypeKind.UNKNOWN) {
            throw SqlState.INVALID_TABLE_DEFINITION.error("column \"%s\" has pseudo-type unknown", column.name());
        }
        RowType.requireStorable(column.name(), column.type());
        SqlType scalar = Objects.requireNonNullElse(column.type().element(), column.type());
        if (column.type() instanceof SpacedArrayType
                || (scalar instanceof ObjectNameType && !scalar.equals(ObjectNameType.REGTYPE))) {
            // The value holds a name, which would not follow its object through renaming.
            throw SqlError.unsupported("a column of type " + column.type());
        }
        if (table.visibleColumns().size() == MAX_COLUMNS && !column.isHidden()) {
            throw SqlState.TOO_MANY_COLUMNS.error("tables can have at most %d columns", MAX_COLUMNS);
        }
        return table.withColumns(Lists.plus(table.columns(), column));
    }

    static TableDefinition replace(TableDefinition table, ColumnDefinition changed) {
        return table.withColumns(Lists.map(table.columns(), column -> column.id() == changed.id() ? changed : column));
    }

    static void requireFreeName(TableDefinition table, String name) {
        if (table.positionOf(name) >= 0) {
            throw SqlState.DUPLICATE_COLUMN.error(
                    "column \"%s\" of relation \"%s\" already exists", name, table.name());
        }
    }

    static ColumnDefinition named(TableDefinition table, Identifier name) {
        return table.columns().get(Lookup.position(table, name));
    }

    /** The names of a query's columns, the first of them replaced by those that the statement lists. */
    static List<String> renamed(List<String> names, List<Identifier> listed) {
        if (listed.size() > names.size()) {
            throw SqlState.SYNTAX_ERROR
                    .error("more column names are specified than the query has columns")
                    .at(listed.get(names.size()).position());
        }
        List<String> result = new ArrayList<>(Lists.map(listed, Identifier::name));
        result.addAll(names.subList(listed.size(), names.size()));
        NameErrors.requireDistinctColumns(result);
        return List.copyOf(result);
    }

    /** The column that is to be the table's next, without its constraints and its generation expression. */
    ColumnDefinition define(TableDefinition table, ColumnDeclaration written) {
        String name = written.name().name();
        SqlType serial = written.type().array() || written.type().schema() != null
                ? null
                : SERIAL_TYPES.get(written.type().name());
        SqlType type = serial == null ? workspace.resolve(written.type()) : serial;
        ColumnDefinition column =
                collated(table, name, type, written.collation()).withNotNull(written.notNull());
        var identity = written.identity();
        if (serial != null) {
            if (identity != null || written.defaultValue() != null || written.generated() != null) {
                throw SqlState.SYNTAX_ERROR
                        .error("multiple default values specified for column \"%s\"", name)
                        .at(written.name().position());
            }
            return generated(table, column, Identity.NONE, SequenceRange.of(type, List.of()), null);
        }
        if (identity != null) {
            return withIdentity(table, column, identity);
        }
        return withDefault(column, written.defaultValue());
    }

    ColumnDefinition withIdentity(TableDefinition table, ColumnDefinition column, ColumnDeclaration.Identity written) {
        SequenceOptions options = written.options();
        return generated(
                table,
                column,
                identityKind(written.always()),
                SequenceRange.of(column.type(), options.options()),
                options.name());
    }

    /** The column with its values from a new sequence, which it owns. */
    ColumnDefinition generated(
            TableDefinition table,
            ColumnDefinition column,
            Identity identity,
            SequenceRange range,
            @Nullable WrittenName name) {
        SequenceDefinition sequence = new Sequences(workspace).createOwned(table, column, range, name);
        StoredSql next = new StoredSql("nextval('" + sequence.id() + "'::regclass)", List.of(sequence.id()), true);
        return column.withNotNull(true).withDefault(next).withIdentity(identity);
    }

    ColumnDefinition withDefault(ColumnDefinition column, @Nullable Sourced<Expression> value) {
        return column.withDefault(defineDefault(value, column.name(), column.type()));
    }

    /** A default that keeps its present meaning. {@code DEFAULT NULL} is the same as none, unless it hides a domain's. */
    @Nullable
    StoredSql defineDefault(@Nullable Sourced<Expression> value, String owner, SqlType type) {
        if (value == null
                || (!(type instanceof DomainType)
                        && value.node() instanceof Expression.Literal literal
                        && literal.kind() == Expression.Literal.Kind.NULL)) {
            return null;
        }
        return workspace.define(binder -> binder.defineDefault(value, owner, type, workspace::evaluate));
    }
}
