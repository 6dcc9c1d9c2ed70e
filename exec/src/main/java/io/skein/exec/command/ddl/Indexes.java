package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.Generation;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexDefinition.Kind;
import io.skein.core.catalog.IndexTraits;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CREATE INDEX, and the indexes that stand for keys. */
final class Indexes {
    private static final int MAX_KEYS = 32;

    /** PostgreSQL's own, and those of common extensions. An index of one changes no answer, so it is only recorded. */
    private static final Set<String> OTHER_METHODS =
            Set.of("gin", "gist", "brin", "hash", "spgist", "bloom", "hnsw", "ivfflat");

    private final Workspace workspace;

    Indexes(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<Integer> columnsOf(IndexDefinition index) {
        return Lists.map(index.keys(), SortKey::column);
    }

    static boolean isConstraint(IndexDefinition index) {
        return index.kind() == Kind.PRIMARY_KEY || index.kind() == Kind.UNIQUE_CONSTRAINT;
    }

    /** Whether an index makes exactly these columns unique, in any order, as a foreign key needs. */
    static boolean hasKey(TableDefinition table, List<Integer> columns) {
        return table.validIndexes().stream()
                .anyMatch(index -> index.isUnique()
                        && index.keys().size() == columns.size()
                        && columns.containsAll(columnsOf(index))
                        && columnsOf(index).containsAll(columns));
    }

    void create(Definition.CreateIndex statement) {
        TableDefinition table = new Lookup(workspace).lockedTable(statement.table());
        String name = statement.name() == null ? null : statement.name().name();
        if (name != null && !NewNames.isFree(NewNames.beside(table, name), statement.ifNotExists(), workspace)) {
            return;
        }
        boolean built = statement.method().equals("btree");
        IndexTraits traits = new IndexTraits(
                built && statement.predicate() != null,
                statement.nullsEqual(),
                Deferral.NOT_DEFERRABLE,
                Constraints.ids(table, statement.included()),
                built ? null : recorded(statement, table));
        List<SortKey> keys = built ? keys(statement, table) : keysRead(statement, table);
        table = workspace.table(table.id());
        TableDefinition changed = add(table, name, keys, statement.unique() ? Kind.UNIQUE_INDEX : Kind.PLAIN, traits);
        changed = statement.only() ? IndexAttachment.withLastIndexOnOnly(changed, workspace.catalog()) : changed;
        workspace.replace(table, changed);
        // The statement's own parallel_workers holds for this build alone.
        new Validation(workspace).validate(table, built ? StorageOptions.set(changed, statement.options()) : changed);
        new Inheritance(workspace).passDown(changed);
    }

    /** The keys of an index, for whose expressions and predicate the table gains columns. */
    private List<SortKey> keys(Definition.CreateIndex statement, TableDefinition table) {
        HiddenColumns hidden = new HiddenColumns(workspace);
        ToIntFunction<ColumnDefinition> idOf = column -> {
            hidden.addToFamily(workspace.table(table.id()), column);
            return workspace.table(table.id()).column(column.name()).id();
        };
        List<SortKey> keys = new ArrayList<>();
        StoredSql predicate = null;
        if (statement.predicate() != null) {
            predicate = new GeneratedColumns(workspace).define(table, statement.predicate(), "index predicate");
            keys.add(SortKey.ascending(idOf.applyAsInt(hidden.column(table, Generation.guard(predicate)))));
        }
        for (Definition.IndexKey key : statement.keys()) {
            key.requireOwnOrder();
            int column = idOf.applyAsInt(hidden.forKey(table, key.expression(), predicate, "index"));
            keys.add(new SortKey(column, key.descending(), key.nullsFirst()));
        }
        return List.copyOf(keys);
    }

    private IndexTraits.Recorded recorded(Definition.CreateIndex statement, TableDefinition table) {
        String method = statement.method();
        if (!OTHER_METHODS.contains(method)) {
            throw SqlState.UNDEFINED_OBJECT.error("access method \"%s\" does not exist", method);
        }
        if (statement.unique()) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("access method \"%s\" does not support unique indexes", method);
        }
        workspace.notice(
                "the %s index on \"%s\" is recorded but not built, so queries scan the table instead",
                method, table.name());
        UnaryOperator<String> tidied =
                text -> DefinitionText.tidy(DefinitionText.replaceColumns(text, SqlText::identifier));
        return new IndexTraits.Recorded(
                        method,
                        Lists.map(
                                statement.keys(),
                                key -> new IndexTraits.RecordedKey(
                                        key.expression().text(), key.options())),
                        statement.predicate() == null
                                ? null
                                : statement.predicate().text())
                .rewritten(tidied);
    }

    /** The columns that a recorded index reads. */
    private static List<SortKey> keysRead(Definition.CreateIndex statement, TableDefinition table) {
        return Stream.concat(
                        statement.keys().stream().map(Definition.IndexKey::expression),
                        Stream.ofNullable(statement.predicate()))
                .flatMap(text -> DefinitionText.columnsOf(text.text()).stream()
                        .map(name -> Columns.named(table, new Identifier(name, text.position()))
                                .id()))
                .distinct()
                .map(SortKey::ascending)
                .toList();
    }

    /** The table with a further index, under the given name or one of PostgreSQL's choosing. */
    TableDefinition add(
            TableDefinition table, @Nullable String name, List<SortKey> keys, Kind kind, IndexTraits traits) {
        List<ColumnDefinition> columns =
                Lists.map(keys.subList(traits.partial() ? 1 : 0, keys.size()), key -> table.column(key.column()));
        if (traits.recorded() == null) {
            requireIndexable(columns);
        }

        PartitionKey partitionKey = table.partitionKey();
        if (kind != Kind.PLAIN
                && partitionKey != null
                && (!Lists.map(keys, SortKey::column).containsAll(partitionKey.columns())
                        || partitionKey.columns().stream()
                                .anyMatch(id -> table.column(id).isHidden()))) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "unique constraint on partitioned table \"%s\" must include all partitioning columns",
                    table.name());
        }
        if (kind == Kind.PRIMARY_KEY && table.primaryKey().isPresent()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "multiple primary keys for table \"%s\" are not allowed", table.name());
        }
        QualifiedName chosen = NewNames.beside(
                table,
                name == null
                        ? chooseName(table, Lists.concat(columns, Lists.map(traits.included(), table::column)), kind)
                        : name);
        if (isTaken(table, chosen)) {
            throw NameErrors.duplicateRelation(chosen);
        }
        IndexDefinition index =
                new IndexDefinition(workspace.newId(), chosen, table.id(), keys, kind).withTraits(traits);
        TableDefinition changed = table.withAllIndexes(Lists.plus(table.allIndexes(), index));
        if (kind == Kind.PRIMARY_KEY) {
            for (ColumnDefinition column : columns) {
                changed = Columns.replace(changed, column.withNotNull(true));
            }
        }
        return changed;
    }

    /** The table with an index like one of another table, on the columns of the same names. */
    TableDefinition addCopy(TableDefinition start, TableDefinition source, IndexDefinition model) {
        TableDefinition table = start;
        for (int column : model.columns()) {
            table = HiddenColumns.with(table, source.column(column));
        }
        TableDefinition owner = table;
        IndexDefinition copy = model.rebuilt(model.id(), column -> owner.columnLike(column, source));
        return add(table, null, copy.keys(), model.kind(), copy.traits());
    }

    static void requireIndexable(List<ColumnDefinition> columns) {
        if (columns.size() > MAX_KEYS) {
            throw SqlState.TOO_MANY_COLUMNS.error("cannot use more than %d columns in an index", MAX_KEYS);
        }
        for (ColumnDefinition column : columns) {
            if (!column.type().isComparable() && !OpaqueType.occursIn(column.type())) {
                throw SqlState.UNDEFINED_OBJECT.error(
                        "data type %s has no default operator class for access method \"btree\"", column.type());
            }
        }
    }

    /** A key is named after its column or its function. */
    private static String nameOf(ColumnDefinition column) {
        if (!column.isHidden()) {
            return column.name();
        }
        Expression key = Parser.parseExpression(column.shownName());
        while (key instanceof Expression.Cast cast) {
            key = cast.operand();
        }
        if (key instanceof Expression.ColumnReference reference) {
            return reference.names().get(0);
        }
        return key instanceof Expression.Call call ? call.name().name() : "expr";
    }

    private String chooseName(TableDefinition table, List<ColumnDefinition> columns, Kind kind) {
        String label = switch (kind) {
            case PRIMARY_KEY -> "pkey";
            case UNIQUE_CONSTRAINT -> "key";
            case PLAIN, UNIQUE_INDEX -> "idx";
        };
        return NewNames.choose(
                table.name().name(),
                kind == Kind.PRIMARY_KEY ? List.of() : Lists.map(columns, Indexes::nameOf),
                label,
                name -> isTaken(table, NewNames.beside(table, name)) || Constraints.has(table, name));
    }

    /** A table that is being created is not in the catalog yet, nor are its indexes. */
    private boolean isTaken(TableDefinition table, QualifiedName name) {
        return workspace.catalog().find(name).isPresent()
                || table.parts().stream().anyMatch(part -> part.name().equals(name));
    }
}
