package io.skein.core.catalog;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table on a publisher: one that is published, or a partitioned table above one.
 *
 * @param columns those that are published, in the order of their numbers, as the stream lists them
 * @param highestColumn the highest number that a column has ever had, dropped ones included
 * @param keys those that consist of published columns
 * @param uniqueColumns the numbers of the columns of each unique index, keys included, if they are all published
 * @param leaves the tables that hold its rows: itself, or the partitions of a table that is published as their root
 * @param parents the OID of the table that it is a partition of, or those of the tables that it inherits from, directly or through unpublished ones
 * @param bound that of a partition, as {@code ATTACH PARTITION} takes it
 * @param partitioning null unless it is partitioned
 * @param membership null unless it is published
 */
public record PublishedRelation(
        long oid,
        QualifiedName name,
        List<Column> columns,
        int highestColumn,
        List<Key> keys,
        List<List<Integer>> uniqueColumns,
        List<Leaf> leaves,
        List<Long> parents,
        @Nullable String bound,
        @Nullable Partitioning partitioning,
        @Nullable Membership membership) {
    /**
     * A published column.
     *
     * @param number its {@code attnum}
     * @param type the OID of its type
     * @param collation the name of its collation, unless that is the default
     * @param version that of its row in {@code pg_attribute}
     * @param olderValue the text of its value in the rows that are older than the column
     * @param olderValuesDiffer whether the leaves disagree about that value
     */
    public record Column(
            int number,
            String name,
            long type,
            int modifier,
            @Nullable String collation,
            boolean notNull,
            long version,
            @Nullable String olderValue,
            boolean olderValuesDiffer) {}

    /** The primary key, or the unique index that is the replica identity, by the numbers of its columns. */
    public record Key(boolean primary, List<Integer> columns) {}

    /**
     * A table that has a file.
     *
     * @param file its {@code relfilenode}, which TRUNCATE and every rewrite change
     * @param logged false for an unlogged partition, whose changes never reach the stream
     * @param toast the OID of its TOAST table, or 0 if it has none
     * @param attachments the versions of the rows in {@code pg_inherits} that lead from it to the topmost partitioned table
     * @param fresh whether it has been below its root since its creation, in its first file, so that all its rows came in the stream
     * @param identity the published columns that make up its replica identity, by their numbers in the published table
     */
    public record Leaf(
            long oid,
            long file,
            boolean logged,
            long toast,
            List<Long> attachments,
            boolean fresh,
            List<Integer> identity) {}

    /**
     * How a table is partitioned.
     *
     * @param strategy RANGE, LIST or HASH
     * @param columns the numbers of the key's columns, with 0 for an expression
     * @param portable whether every key of its whole tree assigns rows here as it does there, which hashes and the order of text do not
     */
    public record Partitioning(String strategy, List<Integer> columns, boolean portable) {}

    /**
     * How a table is published.
     *
     * @param grounds the OIDs of its publications and of the rows that list it, its schema or an ancestor in them; a new row filter or column list makes a new row, as does a new expression for a generated column in a filter
     * @param listed whether a publication names this very table, which keeps it from becoming unlogged or leaving with its schema
     * @param schemaVersion if it is published by its schema, the version of the row in {@code pg_depend} that puts it there, or else 0
     * @param columnList whether a publication lists its columns
     * @param allChanges whether inserts, updates and deletes are all published, so that its rows here equal those there
     * @param truncates whether TRUNCATE is published
     * @param lacksIdentity whether the publisher refuses its updates and deletes, for want of a replica identity
     */
    public record Membership(
            List<Long> grounds,
            boolean listed,
            long schemaVersion,
            boolean columnList,
            boolean allChanges,
            boolean truncates,
            boolean lacksIdentity) {}

    public boolean published() {
        return membership != null;
    }

    public boolean partitioned() {
        return partitioning != null;
    }

    public boolean partition() {
        return bound != null;
    }

    /** The numbers of the columns that are in the replica identity of every leaf that has one. */
    public List<Integer> sharedIdentity() {
        return columns.stream()
                .map(Column::number)
                .filter(number ->
                        leaves.stream().allMatch(leaf -> leaf.identity.isEmpty() || leaf.identity.contains(number)))
                .toList();
    }

    public Optional<Column> column(int number) {
        return columns.stream().filter(column -> column.number == number).findFirst();
    }

    public Optional<Leaf> leaf(long leafOid) {
        return leaves.stream().filter(leaf -> leaf.oid == leafOid).findFirst();
    }

    /** The names of these columns, which must be published. */
    public List<String> namesOf(List<Integer> numbers) {
        return numbers.stream().map(number -> column(number).orElseThrow().name).toList();
    }

    public PublishedRelation withColumns(List<Column> changed, int highest) {
        return new PublishedRelation(
                oid, name, changed, highest, keys, uniqueColumns, leaves, parents, bound, partitioning, membership);
    }
}
