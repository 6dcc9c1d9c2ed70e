package io.skein.it.migration;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Inserts, updates and deletes. An id is a serial number plus a multiple of {@link #BAND}, which chooses its partition. */
final class Writes {
    static final int BAND = 1_000_000;
    static final int BANDS = 4;

    private final Publisher publisher;
    private final Dice dice;
    private final Values values;
    private final Ledger ledger;
    private int serial;

    Writes(Publisher publisher, Dice dice, Values values, Ledger ledger) {
        this.publisher = publisher;
        this.dice = dice;
        this.values = values;
        this.ledger = ledger;
    }

    void any() throws SQLException {
        any(publisher.table(Publisher.ANY));
    }

    void any(Table table) throws SQLException {
        switch (dice.between(1, 10)) {
            case 1, 2, 3, 4 -> insert(table);
            case 5, 6, 7 -> overwrite(table);
            case 8 -> renumber(table);
            default -> delete(table);
        }
    }

    void insert(Table table) throws SQLException {
        List<String> names = new ArrayList<>(List.of(table.id(), "stamp"));
        List<String> cells = new ArrayList<>(List.of(table.id(), "" + ledger.newStamp()));
        for (Column column : publisher.columns(table)) {
            if (column.notNull() || dice.percent(85)) {
                names.add(column.name());
                cells.add(values.varying(column, table.id()));
            }
        }
        int first = serial + 1;
        serial += dice.percent(5) ? 600 : dice.between(4, 12);
        String ids = "SELECT (i + i %% %d * %d)::%s FROM generate_series(%d, %d) i"
                .formatted(BANDS, BAND, idType(table), first, serial);
        publisher.run(
                "INSERT INTO %s (%s) SELECT %s FROM (%s) ids (%s) WHERE %s",
                table, String.join(", ", names), String.join(", ", cells), ids, table.id(), hasPartition(table));
        ledger.promise();
    }

    void delete(Table table) throws SQLException {
        publisher.run("DELETE FROM %s WHERE %s", table, someRows(table));
    }

    private void overwrite(Table table) throws SQLException {
        Column column = publisher.column(table);
        update(table, column.name() + " = " + values.varying(column, table.id()));
    }

    /** Changes the keys, which moves rows between partitions and across row filters. */
    private void renumber(Table table) throws SQLException {
        update(table, "%s = (%1$s + %d) %% %d".formatted(table.id(), BAND, BANDS * BAND));
    }

    private void update(Table table, String assignment) throws SQLException {
        publisher.run("UPDATE %s SET stamp = %d, %s WHERE %s", table, ledger.newStamp(), assignment, someRows(table));
        ledger.promise();
    }

    private String someRows(Table table) {
        return "%s %% %s = %d".formatted(table.id(), dice.pick("3", "5", "7"), dice.between(0, 2));
    }

    private String idType(Table table) throws SQLException {
        String sql = "SELECT atttypid::regtype FROM pg_attribute WHERE attrelid = %s AND attname = '%s'";
        return publisher.query(sql, table.oid(), table.id()).value();
    }

    private String hasPartition(Table table) throws SQLException {
        return publisher.query("""
                SELECT coalesce(string_agg(pg_get_partition_constraintdef(relid), ' OR ' ORDER BY relid::text), 'true')
                FROM pg_partition_tree(%s) WHERE isleaf
                """, table.oid()).value();
    }
}
