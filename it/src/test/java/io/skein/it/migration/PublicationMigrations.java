package io.skein.it.migration;

import static io.skein.it.migration.Publisher.ANY;
import static io.skein.it.migration.Publisher.TOP;
import static java.util.Map.entry;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Migrations of the publication {@code p}, which always has the ledger and the journal. */
record PublicationMigrations(Publisher publisher, Dice dice, Writes writes) {
    private static final String LISTED = "c.oid IN (SELECT prrelid FROM pg_publication_rel)";

    Map<String, Action> kinds() {
        return Map.ofEntries(
                entry("create publication again", this::createAgain),
                entry("publish table", () -> add(unlisted(), "")),
                entry("unpublish table", () -> remove(publisher.table(LISTED))),
                entry("unpublish table and publish it", () -> removeAndAdd(publisher.table(LISTED))),
                entry("change row filter", () -> changeFilter(restrictable())),
                entry("change column list", () -> changeColumns(restrictable())),
                entry("publish or unpublish schema", this::toggleSchema),
                entry("change publish_via_partition_root", this::toggleRoot),
                entry("publish no deletes for a while", () -> hideDeletes(publisher.table(ANY))));
    }

    void create() throws SQLException {
        List<String> tables = new ArrayList<>(List.of("ledger", "journal"));
        publisher.tables(TOP).forEach(table -> tables.add(table.toString()));
        String members = dice.percent(35) ? "ALL TABLES" : "TABLE " + String.join(", ", tables);
        publisher.run("CREATE PUBLICATION p FOR %s WITH (publish_via_partition_root = %b)", members, dice.percent(50));
    }

    /** Publishes a new table, unless all are. */
    void include(Table table) throws SQLException {
        if (listsTables()) {
            add(table, "");
        }
    }

    private void createAgain() throws SQLException {
        Table table = publisher.table(ANY);
        publisher.run("DROP PUBLICATION p");
        if (dice.percent(50)) {
            writes.delete(table);
        }
        create();
    }

    private void removeAndAdd(Table table) throws SQLException {
        remove(table);
        writes.delete(table);
        add(table, "");
    }

    private void changeFilter(Table table) throws SQLException {
        String condition = dice.pick(" % 2 = 0", " % 5 <> 1", " < " + 2 * Writes.BAND);
        remove(table);
        add(table, " WHERE (" + table.id() + condition + ")");
    }

    private void changeColumns(Table table) throws SQLException {
        List<String> names = new ArrayList<>(List.of(table.id(), "stamp"));
        publisher.columns(table).stream()
                .filter(column -> dice.percent(60))
                .forEach(column -> names.add(column.name()));
        remove(table);
        add(table, " (" + String.join(", ", names) + ")");
    }

    private void toggleSchema() throws SQLException {
        require(publisher.version() >= 15 && listsTables());
        String schema = publisher.schema();
        String members = "SELECT FROM pg_publication_namespace WHERE pnnspid = '%s'::regnamespace";
        boolean absent = publisher.query(members, schema).rows().isEmpty();
        publisher.run("ALTER PUBLICATION p %s TABLES IN SCHEMA %s", absent ? "ADD" : "DROP", schema);
    }

    private void toggleRoot() throws SQLException {
        String other = publisher
                .query("SELECT (NOT pubviaroot)::text FROM pg_publication")
                .value();
        publisher.run("ALTER PUBLICATION p SET (publish_via_partition_root = %s)", other);
    }

    private void hideDeletes(Table table) throws SQLException {
        publisher.run("ALTER PUBLICATION p SET (publish = 'insert, update')");
        writes.delete(table);
        publisher.run("ALTER PUBLICATION p SET (publish = 'insert, update, delete, truncate')");
    }

    private Table unlisted() throws SQLException {
        require(listsTables());
        return publisher.table("NOT " + LISTED);
    }

    /** Row filters and column lists need PostgreSQL 15, and hold for a partitioned table only through its root. */
    private Table restrictable() throws SQLException {
        require(publisher.version() >= 15);
        return publisher.table(LISTED + " AND (relkind = 'r' OR (SELECT pubviaroot FROM pg_publication))");
    }

    private boolean listsTables() throws SQLException {
        return !publisher
                .query("SELECT FROM pg_publication WHERE NOT puballtables")
                .rows()
                .isEmpty();
    }

    private void add(Table table, String restriction) throws SQLException {
        publisher.run("ALTER PUBLICATION p ADD TABLE ONLY %s%s", table, restriction);
    }

    private void remove(Table table) throws SQLException {
        publisher.run("ALTER PUBLICATION p DROP TABLE ONLY %s", table);
    }

    private static void require(boolean applicable) {
        if (!applicable) {
            throw new Action.Inapplicable();
        }
    }
}
