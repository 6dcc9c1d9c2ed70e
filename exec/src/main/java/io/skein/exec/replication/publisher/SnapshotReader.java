package io.skein.exec.replication.publisher;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.copy.CopyOut;

/** Reads published rows as of a slot's exported snapshot. Several read side by side, a slice of a table each. */
public final class SnapshotReader implements AutoCloseable {
    /** 16 MB with the usual page size: a few row groups, and many slices for a table that takes long. */
    private static final long SLICE_PAGES = 2048;

    /** The snapshot shows the file that a table had, and the function the one that it has. */
    private static final String REWRITTEN = """
            SELECT FROM pg_class, to_regclass(?) named WHERE relfilenode <> pg_relation_filenode(oid)
                AND (oid = named OR oid IN (SELECT relid FROM pg_partition_tree(named)))""";

    private final Link link;

    /** The rows of a table that lie in a range of its pages. The last slice has no end. */
    public record Slice(PublishedTable table, long firstPage, boolean last) {}

    SnapshotReader(Link link, String snapshot) {
        this.link = link;
        link.execute(
                "import the slot's snapshot",
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET TRANSACTION SNAPSHOT " + Link.literal(snapshot));
    }

    public static List<Slice> slices(PublishedTable table) {
        long count = Math.max(1, table.pages() / SLICE_PAGES);
        return Stream.iterate(0L, number -> number < count, number -> number + 1)
                .map(number -> new Slice(table, number * SLICE_PAGES, number == count - 1))
                .toList();
    }

    /** The published tables that have these names. Until this closes, none can be emptied or rewritten behind the snapshot. */
    public List<PublishedTable> lockedTables(List<String> publications, Set<QualifiedName> names) {
        List<PublishedTable> tables = new TableReader(link)
                .tables(publications).stream()
                        .filter(table -> names.contains(table.name()))
                        .toList();
        tables.forEach(this::lock);
        return tables;
    }

    /** Hands over each row as a line of COPY's text format. */
    public void read(Slice slice, Consumer<byte[]> lines) {
        Link.attempt(purpose(slice.table), () -> {
            CopyOut copy = link.copies().copyOut("COPY (" + query(slice) + ") TO STDOUT");
            for (byte[] line = copy.readFromCopy(); line != null; line = copy.readFromCopy()) {
                lines.accept(line);
            }
            return copy;
        });
    }

    @Override
    public void close() {
        link.close();
    }

    /** A table that has been emptied or rewritten since the snapshot would seem to have had no rows. */
    private void lock(PublishedTable table) {
        // Unlike LOCK TABLE, a query needs no more than a grant on the published columns.
        link.execute(purpose(table), "SELECT FROM " + source(table) + " LIMIT 0");
        if (!link.query(purpose(table), REWRITTEN, row -> true, Link.quoted(table.name()))
                .isEmpty()) {
            throw SqlState.SERIALIZATION_FAILURE.error(
                    "table \"%s\" was rewritten on the publisher just before its copy, which starts over",
                    table.name());
        }
    }

    private static String query(Slice slice) {
        PublishedTable table = slice.table;
        String columns = table.columns().stream()
                .map(column -> Link.quoted(column.name()))
                .collect(Collectors.joining(", "));
        return "SELECT " + columns + " FROM " + source(table) + " WHERE ctid >= '(" + slice.firstPage + ",0)'"
                + (slice.last ? "" : " AND ctid < '(" + (slice.firstPage + SLICE_PAGES) + ",0)'")
                + (table.rowFilter() == null ? "" : " AND (" + table.rowFilter() + ")");
    }

    /** A table that inherits from another is published by itself. */
    private static String source(PublishedTable table) {
        return (table.partitioned() ? "" : "ONLY ") + Link.quoted(table.name());
    }

    private static String purpose(PublishedTable table) {
        return "read table \"" + table.name() + "\"";
    }
}
