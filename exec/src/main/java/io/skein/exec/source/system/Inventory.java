package io.skein.exec.source.system;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.user.DomainType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one session can name: the catalog's relations but for other sessions' temporary ones, and the external tables.
 *
 * @param searchPath the session's, with its temporary schema if it has one
 * @param sqlTexts gives the text of a view, a default or a check as users see it
 * @param viewTypes gives the types of a view's columns, which the catalog does not hold
 */
public record Inventory(
        Catalog catalog,
        Map<QualifiedName, ExternalTable> externals,
        List<String> searchPath,
        Function<StoredSql, String> sqlTexts,
        Function<ViewDefinition, List<SqlType>> viewTypes) {
    /** Gives the inventory of the session that a scan runs in, which only a layer above the views can make. */
    @FunctionalInterface
    public interface Source {
        Inventory of(ScanRequest request);

        /** Begins a view that has a row for each of some objects of the inventory. */
        default <T> SystemView<T> view(Function<Inventory, Stream<T>> objects) {
            return new SystemView<>(request -> objects.apply(of(request)));
        }
    }

    /** A relation of the catalog, or else an external table. */
    public record Entry(QualifiedName name, @Nullable Relation stored) {
        public boolean hasColumns() {
            return stored == null || stored instanceof TableDefinition || stored instanceof ViewDefinition;
        }

        public boolean isSystemView() {
            return stored == null && SystemViews.SCHEMAS.contains(name.schema());
        }
    }

    /** In the order of their names. */
    public List<String> schemas() {
        return Stream.concat(
                        catalog.schemas().stream(), externals.keySet().stream().map(QualifiedName::schema))
                .filter(this::isVisible)
                .distinct()
                .sorted()
                .toList();
    }

    public Stream<Entry> entries() {
        return Stream.concat(
                relations().map(relation -> new Entry(relation.name(), relation)),
                externals.keySet().stream()
                        .filter(name -> catalog.find(name).isEmpty())
                        .sorted(Comparator.comparing(QualifiedName::toString))
                        .map(name -> new Entry(name, null)));
    }

    /** The tables, views, indexes and sequences. */
    Stream<Relation> relations() {
        return stored(Relation.class).filter(relation -> !(relation instanceof TypeDefinition));
    }

    /** The catalog's relations of one kind, in the order of their creation. */
    public <T extends Relation> Stream<T> stored(Class<T> kind) {
        return catalog.relations().stream()
                .filter(relation ->
                        kind.isInstance(relation) && isVisible(relation.name().schema()))
                .map(kind::cast);
    }

    public List<ColumnDefinition> columnsOf(Entry entry) {
        if (entry.stored instanceof TableDefinition table) {
            return table.columns();
        }
        if (entry.stored instanceof ViewDefinition view) {
            return plain(view.columnNames(), viewTypes.apply(view));
        }
        ExternalTable table = entry.stored == null ? externals.get(entry.name) : null;
        List<ExternalTable.Column> columns = table == null ? List.of() : table.columns();
        return plain(
                columns.stream().map(ExternalTable.Column::name).toList(),
                columns.stream().map(ExternalTable.Column::type).toList());
    }

    /** The text of a column's default, if it has one. That of an identity column is not shown. */
    public @Nullable String defaultOf(ColumnDefinition column) {
        StoredSql value = column.defaultValue();
        return value == null || column.identity() != ColumnDefinition.Identity.NONE ? null : sqlTexts.apply(value);
    }

    /** The user type that has this name, exactly as stored: with its schema and a dot, or else on the search path. */
    public Optional<SqlType> userType(String name) {
        int dot = name.indexOf('.');
        Stream<QualifiedName> names = dot < 0
                ? searchPath.stream().map(schema -> new QualifiedName(schema, name))
                : Stream.of(new QualifiedName(name.substring(0, dot), name.substring(dot + 1)));
        return names.flatMap(each -> catalog.findType(each).stream())
                .findFirst()
                .map(TypeDefinition::type);
    }

    /** Whether neither the column nor its domain is declared NOT NULL. */
    public boolean isNullable(ColumnDefinition column) {
        return !column.notNull()
                && !(column.type() instanceof DomainType domain
                        && catalog.domain(domain).notNull() != null);
    }

    /** The unique index whose columns a foreign key refers to. */
    public IndexDefinition referencedIndex(ForeignKey key) {
        Set<Integer> columns = Set.copyOf(key.referencedColumns());
        return catalog.table(key.referencedTable()).indexes().stream()
                .filter(index -> index.isUnique() && columns.equals(Set.copyOf(columnIds(index))))
                .findFirst()
                .orElseThrow();
    }

    static List<Integer> columnIds(IndexDefinition index) {
        return index.keys().stream().map(SortKey::column).toList();
    }

    private boolean isVisible(String schema) {
        return !QualifiedName.isTemporary(schema) || searchPath.contains(schema);
    }

    private static List<ColumnDefinition> plain(List<String> names, List<SqlType> types) {
        return IntStream.range(0, types.size())
                .mapToObj(id -> new ColumnDefinition(
                        id, names.get(id), types.get(id), false, null, ColumnDefinition.Identity.NONE, null))
                .toList();
    }
}
