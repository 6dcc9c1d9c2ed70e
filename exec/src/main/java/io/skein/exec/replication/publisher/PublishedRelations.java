package io.skein.exec.replication.publisher;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedRelation.Column;
import io.skein.core.catalog.PublishedRelation.Leaf;
import io.skein.core.catalog.PublishedRelation.Partitioning;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.replication.publisher.CatalogRows.Attribute;
import io.skein.exec.replication.publisher.CatalogRows.Index;
import io.skein.exec.replication.publisher.CatalogRows.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the rows of a publisher's catalog together into descriptions of its tables. */
final class PublishedRelations {
    /** The types whose order depends on no collation. */
    private static final List<SqlType> ORDERED_ALIKE = List.of(
            BuiltinTypes.SMALLINT,
            BuiltinTypes.INTEGER,
            BuiltinTypes.BIGINT,
            BuiltinTypes.NUMERIC,
            BuiltinTypes.DATE,
            BuiltinTypes.TIMESTAMP,
            BuiltinTypes.TIMESTAMPTZ,
            BuiltinTypes.UUID);

    private final PartitionLineage lineage;
    private final PublicationRules rules;
    private final Map<Long, List<Attribute>> attributes;
    private final Map<Long, List<Index>> indexes;

    PublishedRelations(
            PartitionLineage lineage,
            PublicationRules rules,
            Map<Long, List<Attribute>> attributes,
            Map<Long, List<Index>> indexes) {
        this.lineage = lineage;
        this.rules = rules;
        this.attributes = attributes;
        this.indexes = indexes;
    }

    Map<Long, PublishedRelation> all() {
        Map<Long, PublishedRelation> relations = new HashMap<>();
        for (Table table : lineage.tables()) {
            if (!rules.sentThroughAncestor(table)) {
                relations.put(table.oid(), rules.publishes(table) ? published(table) : ancestor(table));
            }
        }
        return relations;
    }

    private PublishedRelation published(Table table) {
        List<Table> leaves = lineage.leavesOf(table);
        List<Column> columns = publishedColumns(table)
                .map(column -> table.partitioned() ? withOlderValue(column, leaves) : column)
                .toList();
        return relation(
                table,
                columns,
                leaves.stream().map(leaf -> leaf(leaf, table, columns)).toList(),
                rules.membership(table, leaves.stream().allMatch(this::hasIdentity)));
    }

    /** A table above the published ones has the columns that they have. */
    private PublishedRelation ancestor(Table table) {
        Set<String> names = columnSets(table).flatMap(Set::stream).collect(Collectors.toSet());
        List<Column> columns = attributesOf(table).stream()
                .filter(attribute -> names.isEmpty()
                        ? !attribute.generated()
                        : names.contains(attribute.column().name()))
                .map(Attribute::column)
                .toList();
        return relation(table, columns, List.of(), null);
    }

    private PublishedRelation relation(
            Table table, List<Column> columns, List<Leaf> leaves, PublishedRelation.@Nullable Membership membership) {
        List<Integer> numbers = columns.stream().map(Column::number).toList();
        List<Index> unique = indexesOf(table)
                .filter(index -> numbers.containsAll(index.columns()))
                .toList();
        String strategy = table.strategy();
        return new PublishedRelation(
                table.oid(),
                table.name(),
                columns,
                table.highestColumn(),
                unique.stream()
                        .filter(index -> index.primary() || index.chosen())
                        .map(index -> new PublishedRelation.Key(index.primary(), index.columns()))
                        .toList(),
                unique.stream().map(Index::columns).toList(),
                leaves,
                table.parents(),
                table.bound(),
                strategy == null
                        ? null
                        : new Partitioning(strategy, table.partitionKey(), portable(lineage.rootOf(table))),
                membership);
    }

    private Leaf leaf(Table leaf, Table root, List<Column> columns) {
        List<Table> path = lineage.upFrom(leaf);
        return new Leaf(
                leaf.oid(),
                leaf.file(),
                leaf.logged(),
                leaf.toast(),
                path.subList(0, path.size() - 1).stream().map(Table::attachment).toList(),
                // A table's first file has the table's OID as its number.
                leaf.file() == leaf.oid()
                        && path.subList(0, path.indexOf(root)).stream().allMatch(Table::bornAttached),
                identity(leaf, columns));
    }

    /** A partitioned table keeps the value of its older rows in its leaves. */
    private Column withOlderValue(Column column, List<Table> leaves) {
        List<@Nullable String> values = leaves.stream()
                .flatMap(leaf -> attributesOf(leaf).stream())
                .map(Attribute::column)
                .filter(theirs -> theirs.name().equals(column.name()))
                .map(Column::olderValue)
                .distinct()
                .toList();
        return new Column(
                column.number(),
                column.name(),
                column.type(),
                column.modifier(),
                column.collation(),
                column.notNull(),
                column.version(),
                values.size() == 1 ? values.get(0) : null,
                values.size() > 1);
    }

    private Stream<Index> indexesOf(Table table) {
        return indexes.getOrDefault(table.oid(), List.of()).stream();
    }

    private Optional<Index> identityIndex(Table leaf) {
        return indexesOf(leaf)
                .filter(leaf.identity().equals("d") ? Index::primary : Index::chosen)
                .findFirst();
    }

    /** A partition may number its columns differently from its root. */
    private List<Integer> identity(Table leaf, List<Column> columns) {
        List<Integer> own = identityIndex(leaf).map(Index::columns).orElse(List.of());
        Set<String> names = attributesOf(leaf).stream()
                .map(Attribute::column)
                .filter(column -> leaf.identity().equals("f") || own.contains(column.number()))
                .map(Column::name)
                .collect(Collectors.toSet());
        return columns.stream()
                .filter(column -> names.contains(column.name()))
                .map(Column::number)
                .toList();
    }

    private boolean hasIdentity(Table leaf) {
        return leaf.identity().equals("f") || identityIndex(leaf).isPresent();
    }

    private boolean portable(Table root) {
        List<Set<String>> published = columnSets(root).toList();
        return published.size() <= 1
                && lineage.downFrom(root).stream()
                        .filter(table ->
                                table.partitioned() && !rules.publishes(table) && !rules.sentThroughAncestor(table))
                        .allMatch(table -> table.partitionKey().stream()
                                .allMatch(number -> portableKey(table, number, published)));
    }

    private boolean portableKey(Table table, int number, List<Set<String>> published) {
        return attributesOf(table).stream()
                .map(Attribute::column)
                .filter(column -> column.number() == number)
                .filter(column -> published.stream().allMatch(names -> names.contains(column.name())))
                .anyMatch(column -> "LIST".equals(table.strategy())
                        || ("RANGE".equals(table.strategy())
                                && ORDERED_ALIKE.stream().anyMatch(type -> type.oid() == column.type())));
    }

    /** The different sets of column names that the published tables at and below this one have. */
    private Stream<Set<String>> columnSets(Table table) {
        return lineage.downFrom(table).stream()
                .filter(rules::publishes)
                .map(below -> publishedColumns(below).map(Column::name).collect(Collectors.toSet()))
                .distinct();
    }

    private Stream<Column> publishedColumns(Table table) {
        return rules.columns(table, attributesOf(table)).stream().map(Attribute::column);
    }

    private List<Attribute> attributesOf(Table table) {
        return attributes.getOrDefault(table.oid(), List.of());
    }
}
