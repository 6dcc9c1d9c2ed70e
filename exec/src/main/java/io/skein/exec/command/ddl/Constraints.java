package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexTraits;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableDefinition.Check;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.cast.Cast;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.registry.Casts;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.TableConstraint;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds constraints to a table's definition. Whether its rows satisfy them is {@link Validation}'s concern. */
final class Constraints {
    private final Workspace workspace;

    Constraints(Workspace workspace) {
        this.workspace = workspace;
    }

    static boolean has(TableDefinition table, String name) {
        return table.constraintNames().contains(name);
    }

    /** The index of a primary key or a unique constraint. */
    static Optional<IndexDefinition> key(TableDefinition table, String name) {
        return table.indexes().stream()
                .filter(index ->
                        Indexes.isConstraint(index) && index.name().name().equals(name))
                .findFirst();
    }

    /** A table's checks with their texts rewritten. */
    static List<Check> rewritten(TableDefinition table, UnaryOperator<String> rewriting) {
        return Lists.map(table.checks(), check -> check.rewritten(sql -> sql.withText(rewriting.apply(sql.text()))));
    }

    /** A table's checks with other SQL in the place of a column. */
    static List<Check> replacing(TableDefinition table, ColumnDefinition column, String sql) {
        return rewritten(table, replacing(column, sql));
    }

    /** Puts other SQL in the place of a column, in an expression over its table. */
    static UnaryOperator<String> replacing(ColumnDefinition column, String sql) {
        return text -> DefinitionText.replaceColumns(
                text, found -> found.equals(column.name()) ? sql : SqlText.identifier(found));
    }

    static boolean reads(StoredSql expression, ColumnDefinition column) {
        return DefinitionText.columnsOf(expression.text()).contains(column.name());
    }

    static void requireFreeName(TableDefinition table, @Nullable String name) {
        if (name != null && has(table, name)) {
            throw SqlState.DUPLICATE_OBJECT.error(
                    "constraint \"%s\" for relation \"%s\" already exists", name, table.name());
        }
    }

    static SqlError missing(TableDefinition table, Identifier name) {
        return SqlState.UNDEFINED_OBJECT
                .error("constraint \"%s\" of relation \"%s\" does not exist", name.name(), table.name())
                .at(name.position());
    }

    /** The primary key comes first and foreign keys last, since they may refer to the table's own keys. */
    TableDefinition addAll(TableDefinition start, List<TableConstraint> constraints) {
        TableDefinition table = start;
        Set<List<String>> keys = new HashSet<>();
        for (TableConstraint constraint : constraints.stream()
                .sorted(Comparator.comparingInt(Constraints::turn))
                .toList()) {
            boolean repeated = constraint instanceof TableConstraint.Key key
                    && !keys.add(Lists.map(key.columns(), Identifier::name))
                    && !key.primary()
                    && key.name() == null;
            table = repeated ? table : add(table, constraint);
        }
        return table;
    }

    TableDefinition addCheck(TableDefinition table, @Nullable String name, StoredSql condition, boolean validated) {
        requireFreeName(table, name);
        // The whole row is spelled with a star, so that no column that is added later can take its name.
        String text = DefinitionText.replaceColumns(
                condition.text(), found -> SqlText.identifier(found) + (table.positionOf(found) < 0 ? ".*" : ""));
        List<String> columns = DefinitionText.columnsOf(text);
        Check check = new Check(
                name == null ? chooseName(table, columns.size() == 1 ? columns : List.of(), "check") : name,
                condition.withText(DefinitionText.renameRow(text, table.name().name())),
                validated);
        // PostgreSQL tests checks in the order of their names, and reports the first that fails.
        return table.withChecks(Lists.plus(table.checks(), check).stream()
                .sorted(Comparator.comparing(Check::name))
                .toList());
    }

    private static int turn(TableConstraint constraint) {
        if (constraint instanceof TableConstraint.Key key) {
            return key.primary() ? 0 : 1;
        }
        return 2;
    }

    private TableDefinition add(TableDefinition table, TableConstraint constraint) {
        if (constraint instanceof TableConstraint.Check check) {
            return addCheck(
                    table,
                    check.name(),
                    workspace.define(binder -> binder.defineCheck(check.condition(), table, workspace::evaluate)),
                    check.validated());
        }
        if (constraint instanceof TableConstraint.NotNull notNull) {
            return Columns.replace(table, Columns.named(table, notNull.column()).withNotNull(true));
        }
        if (constraint instanceof TableConstraint.KeyOfIndex key) {
            return adoptIndex(table, key);
        }
        return constraint instanceof TableConstraint.Key key
                ? addKey(table, key)
                : addForeignKey(table, (TableConstraint.ForeignKey) constraint);
    }

    private TableDefinition addKey(TableDefinition table, TableConstraint.Key key) {
        NameErrors.requireDistinctColumns(Lists.map(key.columns(), Identifier::name));
        List<SortKey> keys = Lists.map(ids(table, key.columns()), SortKey::ascending);
        IndexDefinition.Kind kind =
                key.primary() ? IndexDefinition.Kind.PRIMARY_KEY : IndexDefinition.Kind.UNIQUE_CONSTRAINT;
        IndexTraits traits = new IndexTraits(false, key.nullsEqual(), key.deferral(), ids(table, key.included()), null);
        TableDefinition changed = new Indexes(workspace).add(table, key.name(), keys, kind, traits);
        requireFreeName(table, key.name());
        return changed;
    }

    private TableDefinition adoptIndex(TableDefinition table, TableConstraint.KeyOfIndex key) {
        String name = key.index().name();
        IndexDefinition index = table.indexes().stream()
                .filter(each -> each.name().name().equals(name))
                .findFirst()
                .orElseThrow(() -> SqlState.UNDEFINED_OBJECT.error("index \"%s\" does not exist", name));
        if (Indexes.isConstraint(index)) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "index \"%s\" is already associated with a constraint", name);
        }
        if (!index.isUnique()
                || index.keys().stream()
                        .anyMatch(part -> table.column(part.column()).isHidden()
                                || !part.equals(SortKey.ascending(part.column())))) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "\"%s\" is not a unique index of plain columns in their default order", name);
        }
        if (table.isPartitioned()) {
            throw SqlError.unsupported("a constraint USING INDEX on a partitioned table");
        }
        TableDefinition without = table.withIndexes(Lists.without(table.indexes(), index::equals));
        workspace.replace(table, without);
        List<Identifier> columns = Lists.map(
                index.columns(),
                id -> new Identifier(table.column(id).name(), key.index().position()));
        TableDefinition changed = addKey(
                without,
                new TableConstraint.Key(
                        Objects.requireNonNullElse(key.name(), name),
                        key.primary(),
                        columns.subList(0, index.keys().size()),
                        index.traits().nullsEqual(),
                        columns.subList(index.keys().size(), columns.size()),
                        key.deferral()));
        workspace.replace(without, table);
        return changed;
    }

    /** VALIDATE CONSTRAINT, for a table and its partitions. */
    void validate(TableDefinition table, Identifier name) {
        Optional<ForeignKey> key = foreignKey(table, name);
        if (key.isEmpty() && Constraints.key(table, name.name()).isPresent()) {
            throw SqlState.WRONG_OBJECT_TYPE.error("constraint \"%s\" is not a foreign key or a check", name.name());
        }
        key.ifPresent(found -> changeCopies(table, found, copy -> copy.withState(copy.deferral(), true)));
        for (TableDefinition member :
                key.isEmpty() ? workspace.catalog().treeOf(table).tables() : List.<TableDefinition>of()) {
            change(
                    member,
                    member.withChecks(Lists.map(
                            member.checks(),
                            check -> check.name().equals(name.name())
                                    ? new Check(check.name(), check.condition())
                                    : check)));
        }
    }

    /** ALTER CONSTRAINT, for a table and its partitions. */
    void setDeferral(TableDefinition table, Alteration.SetDeferral set) {
        ForeignKey key = foreignKey(table, set.name())
                .orElseThrow(() -> SqlState.WRONG_OBJECT_TYPE.error(
                        "constraint \"%s\" is not a foreign key", set.name().name()));
        changeCopies(table, key, copy -> copy.withState(set.deferral(), copy.validated()));
    }

    /** Empty if the table has a constraint of another kind under the name. */
    private static Optional<ForeignKey> foreignKey(TableDefinition table, Identifier name) {
        if (!has(table, name.name())) {
            throw missing(table, name);
        }
        return table.foreignKeys().stream()
                .filter(key -> key.name().equals(name.name()))
                .findFirst();
    }

    private void changeCopies(TableDefinition table, ForeignKey key, UnaryOperator<ForeignKey> change) {
        for (TableDefinition member : workspace.catalog().treeOf(table).tables()) {
            Inheritance.keyLike(member, key, table)
                    .ifPresent(copy -> change(
                            member,
                            member.withForeignKeys(Lists.replacing(member.foreignKeys(), copy, change.apply(copy)))));
        }
    }

    private void change(TableDefinition table, TableDefinition changed) {
        workspace.replace(table, changed);
        new Validation(workspace).validate(table, changed);
    }

    private TableDefinition addForeignKey(TableDefinition table, TableConstraint.ForeignKey written) {
        requireFreeName(table, written.name());
        TableDefinition parent = parent(table, written);
        List<Integer> columns = ids(table, written.columns());
        List<Integer> parentColumns = parentColumns(parent, written);
        if (columns.size() != parentColumns.size()) {
            throw SqlState.INVALID_FOREIGN_KEY.error(
                    "number of referencing and referenced columns for foreign key disagree");
        }
        List<Integer> setOnDelete = written.setOnDelete().isEmpty() ? columns : ids(table, written.setOnDelete());
        if (!columns.containsAll(setOnDelete)) {
            throw SqlState.INVALID_COLUMN_REFERENCE.error(
                    "a column that ON DELETE sets must be part of the foreign key");
        }
        String name = written.name();
        ForeignKey key = new ForeignKey(
                name == null ? chooseName(table, Lists.map(written.columns(), Identifier::name), "fkey") : name,
                columns,
                parent.id(),
                parentColumns,
                written.onDelete(),
                written.onUpdate(),
                written.matchFull(),
                setOnDelete,
                written.deferral(),
                written.validated());
        requireComparable(table, key, parent);
        parent.requireWritable();
        boolean assigns = written.onUpdate().compareTo(ForeignKey.Action.CASCADE) >= 0
                || written.onDelete().compareTo(ForeignKey.Action.SET_NULL) >= 0;
        if (assigns && columns.stream().anyMatch(id -> table.column(id).isGenerated())) {
            throw SqlState.SYNTAX_ERROR.error("invalid action for foreign key constraint containing generated column");
        }
        return table.withForeignKeys(Lists.plus(table.foreignKeys(), key));
    }

    /** A table may refer to itself before the catalog has it, or has its newest keys. */
    private TableDefinition parent(TableDefinition table, TableConstraint.ForeignKey written) {
        String schema = written.parent().schema();
        Lookup lookup = new Lookup(workspace);
        boolean bothTemporary = table.name().isTemporary()
                && (schema == null || written.parent().isTemporary());
        boolean itself = written.parent().name().equals(table.name().name())
                && (bothTemporary
                        || (schema == null
                                ? NewNames.forCreation(written.parent(), workspace)
                                        .equals(table.name())
                                : schema.equals(table.name().schema())));
        TableDefinition parent = itself ? table : lookup.lockedTable(written.parent());
        return parent.id() == table.id() ? table : parent;
    }

    private static List<Integer> parentColumns(TableDefinition parent, TableConstraint.ForeignKey written) {
        if (written.parentColumns().isEmpty()) {
            if (parent.primaryKey().filter(key -> !key.isUnique()).isPresent()) {
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "cannot use a deferrable primary key for referenced table \"%s\"", parent.name());
            }
            return Indexes.columnsOf(parent.primaryKey()
                    .filter(IndexDefinition::isValid)
                    .orElseThrow(() -> SqlState.UNDEFINED_OBJECT.error(
                            "there is no primary key for referenced table \"%s\"", parent.name())));
        }
        List<Integer> columns = ids(parent, written.parentColumns());
        if (!Indexes.hasKey(parent, columns)) {
            throw SqlState.INVALID_FOREIGN_KEY.error(
                    "there is no unique constraint matching given keys for referenced table \"%s\"", parent.name());
        }
        return columns;
    }

    static void requireComparable(TableDefinition table, ForeignKey key, TableDefinition parent) {
        for (int i = 0; i < key.columns().size(); i++) {
            SqlType from = table.column(key.columns().get(i)).type().withoutModifiers();
            SqlType to = parent.column(key.referencedColumns().get(i)).type().withoutModifiers();
            if (!canRefer(from, to)) {
                throw SqlState.DATATYPE_MISMATCH.error(
                        "foreign key constraint \"%s\" cannot be implemented: types %s and %s are incompatible",
                        key.name(), from, to);
            }
        }
    }

    /** Whether a foreign key may lead from a column of one type to a column of another. */
    static boolean canRefer(SqlType from, SqlType to) {
        Cast cast = Casts.find(from.withoutModifiers(), to.withoutModifiers());
        return from.isSameTypeAs(to)
                || (from.kind().isInteger() && to.kind().isInteger())
                || (cast != null && cast.context() == Conversion.Context.IMPLICIT);
    }

    static List<Integer> ids(TableDefinition table, List<Identifier> columns) {
        return Lists.map(columns, column -> Columns.named(table, column).id());
    }

    private static String chooseName(TableDefinition table, List<String> columns, String label) {
        return NewNames.choose(table.name().name(), columns, label, name -> has(table, name));
    }
}
