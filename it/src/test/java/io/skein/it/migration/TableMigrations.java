package io.skein.it.migration;

import static io.skein.it.migration.Publisher.ALONE;
import static io.skein.it.migration.Publisher.ANY;
import static io.skein.it.migration.Publisher.PLAIN;
import static io.skein.it.migration.Publisher.TOP;
import static java.util.Map.entry;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Migrations of whole tables: their names, files, keys and replica identities. */
record TableMigrations(
        Publisher publisher, Dice dice, Values values, Writes writes, PublicationMigrations publication) {
    Map<String, Action> kinds() {
        return Map.ofEntries(
                entry("create table", this::create),
                entry("drop table", () -> publisher.run("DROP TABLE %s CASCADE", publisher.table(TOP))),
                entry("create table again", () -> createAgain(publisher.table(ALONE))),
                entry("rebuild table", () -> rebuild(publisher.table(ALONE))),
                entry("rename table", () -> rename(publisher.table(ANY), publisher.newTableName())),
                entry("swap tables", () -> swap(publisher.table(ANY))),
                entry("move table", () -> alter(publisher.table(ANY), "SET SCHEMA " + publisher.schema())),
                entry("move table and back", () -> moveAndBack(publisher.table(PLAIN))),
                entry("rename schema", this::renameSchema),
                entry("truncate", () -> truncate(publisher.table(ANY))),
                entry("unlogged and back", () -> unlogAndBack(publisher.table(PLAIN))),
                entry("change key", () -> changeKey(publisher.table(TOP))),
                entry("drop key", () -> dropKey(publisher.table(TOP))),
                entry("change replica identity", () -> changeIdentity(publisher.table(ANY))),
                entry("change nothing that is published", () -> changeNothing(publisher.table(ANY))));
    }

    /** This cannot run in a transaction block. */
    void vacuum() throws SQLException {
        publisher.run("VACUUM %s %s", dice.pick("FULL", "FULL", "FREEZE"), publisher.table(ANY));
    }

    void create() throws SQLException {
        create(new Table(publisher.schema(), publisher.newTableName(), false, "id"));
    }

    /** The definitions of some columns, among which are the id and the stamp. */
    String columns(boolean keyed) throws SQLException {
        List<String> columns = new ArrayList<>(List.of("stamp integer"));
        for (int i = dice.between(1, 4); i > 0; i--) {
            columns.add(dice.between(0, columns.size()), "c" + i + " " + values.type());
        }
        columns.add(dice.between(0, 2), "id integer " + (keyed ? "PRIMARY KEY" : "NOT NULL"));
        return String.join(", ", columns);
    }

    /** Publishes a new table and gives it rows, in either order. */
    void publishAndFill(Table table) throws SQLException {
        if (dice.percent(50)) {
            writes.insert(table);
            publication.include(table);
        } else {
            publication.include(table);
            writes.insert(table);
        }
    }

    private void create(Table table) throws SQLException {
        boolean keyed = dice.percent(80);
        publisher.run("CREATE TABLE %s (%s)", table, columns(keyed));
        if (!keyed) {
            alter(table, "REPLICA IDENTITY FULL");
        }
        publishAndFill(table);
    }

    private void createAgain(Table table) throws SQLException {
        publisher.run("DROP TABLE %s CASCADE", table);
        create(new Table(table.schema(), table.name(), false, "id"));
    }

    /** As tools for online migrations do: a new table is filled, and then takes the name of the old one. */
    private void rebuild(Table table) throws SQLException {
        Table next = table.named(publisher.newTableName());
        List<String> columns = new ArrayList<>(List.of(table.id()));
        publisher.columns(table).forEach(column -> columns.add(column.name()));
        publisher.run("CREATE TABLE %s (LIKE %s INCLUDING INDEXES)", next, table);
        alter(next, "REPLICA IDENTITY FULL");
        publisher.run(
                "INSERT INTO %s (stamp, %s) SELECT 0, %2$s FROM %s WHERE %s %% 5 > 0",
                next, String.join(", ", columns), table, table.id());
        swap(table, next);
        publication.include(table);
        if (dice.percent(70)) {
            publisher.run("DROP TABLE %s CASCADE", next);
        }
    }

    private void swap(Table table) throws SQLException {
        swap(
                table,
                publisher.table(
                        "relnamespace = '%s'::regnamespace AND c.oid <> %s".formatted(table.schema(), table.oid())));
    }

    private void swap(Table one, Table other) throws SQLException {
        rename(one, "swapped");
        rename(other, one.name());
        rename(one.named("swapped"), other.name());
    }

    private void moveAndBack(Table table) throws SQLException {
        alter(table, "SET SCHEMA aside");
        Table moved = new Table("aside", table.name(), false, table.id());
        writes.delete(moved);
        alter(moved, "SET SCHEMA " + table.schema());
    }

    private void renameSchema() throws SQLException {
        String schema = publisher.pick("SELECT nspname FROM pg_namespace WHERE nspname ~ '^s[0-9]$'");
        publisher.run("ALTER SCHEMA %s RENAME TO %s", schema, schema.equals("s1") ? "s2" : "s1");
    }

    private void truncate(Table table) throws SQLException {
        publisher.run("TRUNCATE %s", dice.percent(50) ? table : table.ownRows());
        if (dice.percent(70)) {
            writes.insert(table);
        }
    }

    private void unlogAndBack(Table table) throws SQLException {
        alter(table, "SET UNLOGGED");
        writes.any(table);
        alter(table, "SET LOGGED");
    }

    private void changeKey(Table table) throws SQLException {
        dropKeyConstraint(table);
        String columns = dice.pick("%s", "%s", "%s, stamp", "stamp, %s").formatted(table.id());
        alter(table, "ADD PRIMARY KEY (" + columns + "), REPLICA IDENTITY DEFAULT");
    }

    private void dropKey(Table table) throws SQLException {
        dropKeyConstraint(table);
        for (Table member :
                publisher.tables("(c.oid = %s OR pg_partition_root(c.oid) = %1$s)".formatted(table.oid()))) {
            alter(member, "REPLICA IDENTITY FULL");
        }
    }

    private void dropKeyConstraint(Table table) throws SQLException {
        String keys = "SELECT quote_ident(conname) FROM pg_constraint WHERE contype = 'p' AND conrelid = %s";
        for (String key : publisher.query(keys, table.oid()).firstColumn()) {
            alter(table, "DROP CONSTRAINT " + key);
        }
    }

    private void changeIdentity(Table table) throws SQLException {
        String identity = dice.pick("FULL", "FULL", "DEFAULT", "USING INDEX");
        if (identity.equals("USING INDEX")) {
            String index = dice.name("identity");
            publisher.run("CREATE UNIQUE INDEX %s ON %s (%s)", index, table, table.id());
            identity += " " + index;
        }
        alter(table, "REPLICA IDENTITY " + identity);
    }

    private void changeNothing(Table table) throws SQLException {
        publisher.run(
                dice.pick(
                        "ANALYZE %s",
                        "CREATE INDEX ON %s (stamp)",
                        "COMMENT ON TABLE %s IS 'noted'",
                        "GRANT SELECT ON %s TO PUBLIC",
                        "ALTER TABLE %s ADD CHECK (stamp >= 0)",
                        "ALTER TABLE %s ALTER stamp SET STATISTICS 10"),
                table);
    }

    private void rename(Table table, String name) throws SQLException {
        alter(table, "RENAME TO " + name);
    }

    private void alter(Table table, String change) throws SQLException {
        publisher.run("ALTER TABLE %s %s", table, change);
    }
}
