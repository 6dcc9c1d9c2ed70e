package io.skein.it.migration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import io.skein.it.migration.Publisher.Published;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Requires Skein to have the publisher's tables, columns, types and rows, once it says that it has caught up.
 *
 * @param indexed whether the user has made local indexes, which keep a dropped column in its table as NULL
 */
record Comparison(Publisher publisher, ReplicaProcess replica, boolean indexed) {
    void run() throws SQLException {
        String position = publisher.query("SELECT pg_current_wal_lsn()").value();
        String arrived = replica.query("SELECT skein_wait_for_lsn('s', '%s', '60 s')", position)
                .value();
        if (!arrived.equals("t")) {
            fail("Skein has not reached " + position + ": " + replica.query("SELECT * FROM skein_subscriptions"));
        }
        compare(Journal.SUMMARY, Journal.SUMMARY);
        List<Published> published = publisher.published();
        for (Published table : published) {
            compareColumns(table);
            compareRows(table);
        }
        for (Table parent : publisher.tables("NOT " + Publisher.CHILDLESS)) {
            compareParent(parent, published);
        }
    }

    private void compareColumns(Published published) throws SQLException {
        Table table = published.table();
        List<String> expected = new ArrayList<>(publisher
                .query("SELECT %s FROM %s LIMIT 0", String.join(", ", published.columns()), table)
                .labels());
        List<String> actual = new ArrayList<>();
        for (String column : replica.query("SELECT * FROM %s LIMIT 0", table).labels()) {
            if (expected.contains(column) || !indexed || hasValues(table, column)) {
                actual.add(column);
            }
        }
        assertEquals(expected, actual, "the columns of " + table);
    }

    private boolean hasValues(Table table, String column) throws SQLException {
        return !replica.query("SELECT count(\"%s\") FROM %s", column, table)
                .value()
                .equals("0");
    }

    private void compareRows(Published published) throws SQLException {
        String values = "SELECT " + String.join(", ", published.columns()) + " FROM ";
        compare(values + published.rows(), values + published.table().ownRows());

        Set<String> enums = Set.copyOf(publisher.types("e"));
        List<String> facts =
                new ArrayList<>(List.of("pg_typeof(" + published.table().id() + ")::text"));
        for (Column column : publisher.columns(published.table())) {
            if (published.columns().contains(column.name())) {
                facts.add("pg_typeof(" + column.name() + ")::text");
                if (enums.contains(column.type())) {
                    facts.add("enum_range(" + column.name() + ")");
                }
            }
        }
        String types = "SELECT " + String.join(", ", facts) + " FROM ";
        compare(types + published.rows() + " LIMIT 1", types + published.table().ownRows() + " LIMIT 1");
    }

    /** A parent answers for its children, if all the tables that hold its rows are published whole. */
    private void compareParent(Table parent, List<Published> published) throws SQLException {
        List<Table> holders = publisher.tables("""
                relkind = 'r' AND c.oid IN (WITH RECURSIVE family (member) AS (SELECT %s::oid
                    UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = member) TABLE family)
                """.formatted(parent.oid()));
        List<String> columns = new ArrayList<>(List.of(parent.id(), "stamp"));
        publisher.columns(parent).forEach(column -> columns.add(column.name()));
        List<Table> whole = published.stream()
                .filter(table ->
                        table.filter().equals("true") && table.columns().containsAll(columns))
                .map(Published::table)
                .toList();
        if (!holders.isEmpty() && whole.containsAll(holders)) {
            String query = "SELECT " + String.join(", ", columns) + " FROM " + parent;
            compare(query, query);
        }
    }

    private void compare(String remote, String local) throws SQLException {
        List<List<String>> missing = publisher.query("%s", remote).rows();
        List<List<String>> extra = new ArrayList<>();
        for (List<String> row : replica.query("%s", local).rows()) {
            if (!missing.remove(row)) {
                extra.add(row);
            }
        }
        if (!missing.isEmpty() || !extra.isEmpty()) {
            fail("%s%nmissing in Skein: %s%nextra in Skein: %s".formatted(local, some(missing), some(extra)));
        }
    }

    private static String some(List<List<String>> rows) {
        return "%d rows, such as %.1000s".formatted(rows.size(), rows.subList(0, Math.min(3, rows.size())));
    }
}
