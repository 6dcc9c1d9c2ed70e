package io.skein.it.migration;

import static io.skein.it.migration.Publisher.PLAIN;
import static io.skein.it.migration.Writes.BAND;
import static io.skein.it.migration.Writes.BANDS;
import static java.util.Map.entry;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Migrations of partitions, and of tables that inherit. */
record HierarchyMigrations(Publisher publisher, Dice dice, Writes writes, TableMigrations tables) {
    private static final String PARTITIONED = "relkind = 'p'";
    private static final String PARTITION = "relispartition";
    private static final String HEIR = "NOT relispartition AND NOT " + Publisher.TOP;

    Map<String, Action> kinds() {
        return Map.ofEntries(
                entry("create partitioned table", this::createPartitioned),
                entry("create partition", () -> createAndFill(publisher.table(PARTITIONED))),
                entry("attach partition", () -> attach(publisher.table(PARTITIONED))),
                entry("detach partition", () -> detach(publisher.table(PARTITION))),
                entry("detach partition and attach it", () -> detachAndAttach(publisher.table(PARTITION))),
                entry("drop partition", () -> publisher.run("DROP TABLE %s CASCADE", publisher.table(PARTITION))),
                entry("truncate partition", () -> publisher.run("TRUNCATE %s", publisher.table(PARTITION))),
                entry("create heir", this::createHeir),
                entry("disinherit", () -> disinherit(publisher.table(HEIR))),
                entry("drop heir", () -> publisher.run("DROP TABLE %s CASCADE", publisher.table(HEIR))));
    }

    void createPartitioned() throws SQLException {
        Table root = new Table(publisher.schema(), publisher.newTableName(), true, "id");
        String method = dice.pick("RANGE (id)", "RANGE (id)", "RANGE (id)", "HASH (id)", "LIST ((id / " + BAND + "))");
        boolean keyed = !method.startsWith("LIST") && dice.percent(75);
        publisher.run("CREATE TABLE %s (%s) PARTITION BY %s", root, tables.columns(keyed), method);
        for (int i = dice.between(2, 3); i > 0; i--) {
            createPartition(root);
        }
        tables.publishAndFill(root);
    }

    private void createAndFill(Table parent) throws SQLException {
        createPartition(parent);
        writes.insert(parent);
    }

    private void createPartition(Table parent) throws SQLException {
        boolean divided = dice.percent(12);
        Table partition = new Table(parent.schema(), publisher.newTableName(), divided, parent.id());
        String division = divided ? " PARTITION BY RANGE (" + parent.id() + ")" : "";
        publisher.run("CREATE TABLE %s PARTITION OF %s %s%s", partition, parent, freeBound(parent), division);
        if (divided) {
            createPartition(partition);
        } else {
            ensureKey(partition);
        }
    }

    /** The table has rows already, and may have its columns in another order. */
    private void attach(Table parent) throws SQLException {
        String bound = freeBound(parent);
        Table table = new Table(publisher.schema(), publisher.newTableName(), false, parent.id());
        publisher.run("CREATE TABLE %s (LIKE %s INCLUDING GENERATED)", table, parent);
        if (dice.percent(30)) {
            publisher.run("ALTER TABLE %s DROP stamp CASCADE, ADD stamp integer", table);
        }
        attach(table, parent, bound);
        ensureKey(table);
        String fits = publisher
                .query("SELECT coalesce(pg_get_partition_constraintdef(%s), 'true')", table.oid())
                .value();
        detach(table);
        writes.insert(table);
        publisher.run("DELETE FROM %s WHERE NOT %s", table, fits);
        attach(table, parent, bound);
    }

    private void detachAndAttach(Table partition) throws SQLException {
        String bound = publisher
                .query("SELECT pg_get_expr(relpartbound, oid) FROM pg_class WHERE oid = %s", partition.oid())
                .value();
        Table parent = parent(partition);
        detach(partition);
        writes.delete(partition);
        attach(partition, parent, bound);
    }

    private void attach(Table table, Table parent, String bound) throws SQLException {
        publisher.run("ALTER TABLE %s ATTACH PARTITION %s %s", parent, table, bound);
    }

    private void detach(Table partition) throws SQLException {
        publisher.run("ALTER TABLE %s DETACH PARTITION %s", parent(partition), partition);
    }

    private void createHeir() throws SQLException {
        Table parent = publisher.table(PLAIN + " AND NOT " + PARTITION);
        Table heir = parent.named(publisher.newTableName());
        String ownColumn = dice.percent(50) ? "" : dice.name("own") + " text";
        publisher.run("CREATE TABLE %s (%s) INHERITS (%s)", heir, ownColumn, parent);
        ensureKey(heir);
        tables.publishAndFill(heir);
    }

    private void disinherit(Table heir) throws SQLException {
        Table parent = parent(heir);
        publisher.run("ALTER TABLE %s NO INHERIT %s", heir, parent);
        if (dice.percent(30)) {
            publisher.run("ALTER TABLE %s INHERIT %s", heir, parent);
        }
    }

    private void ensureKey(Table table) throws SQLException {
        String keys = "SELECT FROM pg_constraint WHERE contype = 'p' AND conrelid = %s";
        if (publisher.query(keys, table.oid()).rows().isEmpty()) {
            publisher.run("ALTER TABLE %s ADD PRIMARY KEY (%s)", table, table.id());
        }
    }

    private Table parent(Table child) throws SQLException {
        return publisher.table("c.oid IN (SELECT inhparent FROM pg_inherits WHERE inhrelid = " + child.oid() + ")");
    }

    private String freeBound(Table parent) throws SQLException {
        String method =
                publisher.query("SELECT pg_get_partkeydef(%s)", parent.oid()).value();
        List<String> bounds = new ArrayList<>(method.startsWith("HASH") ? List.of() : List.of("DEFAULT"));
        for (int band = 0; band < BANDS; band++) {
            bounds.add(
                    switch (method.charAt(0)) {
                        case 'R' -> "FOR VALUES FROM (%d) TO (%d)".formatted(band * BAND, (band + 1) * BAND);
                        case 'H' -> "FOR VALUES WITH (modulus %d, remainder %d)".formatted(BANDS, band);
                        default -> "FOR VALUES IN (%d)".formatted(band);
                    });
        }
        bounds.removeAll(publisher.query("""
                SELECT replace(pg_get_expr(relpartbound, oid), '''', '')
                FROM pg_class JOIN pg_inherits ON inhrelid = oid WHERE inhparent = %s
                """, parent.oid()).firstColumn());
        return publisher.pick(bounds);
    }
}
