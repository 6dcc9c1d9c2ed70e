package io.skein.it.migration;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The publisher's first schema, and its transactions of migrations and writes. */
final class Workload {
    private final Publisher publisher;
    private final Dice dice;
    private final Tally tally;
    private final Ledger ledger;
    private final Writes writes;
    private final TypeMigrations types;
    private final TableMigrations tables;
    private final HierarchyMigrations hierarchies;
    private final PublicationMigrations publication;
    private final Map<String, Action> migrations = new TreeMap<>();
    private final List<String> kinds;

    Workload(Publisher publisher, Dice dice, Tally tally) {
        this.publisher = publisher;
        this.dice = dice;
        this.tally = tally;
        Values values = new Values(publisher, dice);
        ledger = new Ledger(publisher);
        writes = new Writes(publisher, dice, values, ledger);
        types = new TypeMigrations(publisher, dice, values);
        publication = new PublicationMigrations(publisher, dice, writes);
        tables = new TableMigrations(publisher, dice, values, writes, publication);
        hierarchies = new HierarchyMigrations(publisher, dice, writes, tables);
        List.of(
                        new ColumnMigrations(publisher, dice, values, writes).kinds(),
                        types.kinds(),
                        tables.kinds(),
                        hierarchies.kinds(),
                        publication.kinds())
                .forEach(migrations::putAll);
        // With every kind in play, a wrong table would soon be copied again for another reason, and its fault hidden.
        int share = dice.pick(List.of(15, 30, 100));
        kinds = migrations.keySet().stream().filter(kind -> dice.percent(share)).toList();
    }

    void setUp() throws SQLException {
        publisher.run("CREATE EXTENSION citext; CREATE SCHEMA s1; CREATE SCHEMA aside");
        publisher.run("%s; %s; %s", Values.LONG_TEXT, Ledger.DEFINITION, Journal.DEFINITION);
        for (String kind : List.of("e", "d", "c")) {
            types.create(kind);
        }
        for (int i = 0; i < 3; i++) {
            tables.create();
        }
        hierarchies.createPartitioned();
        publication.create();
    }

    /** Runs a transaction of several actions, each of which is a migration by the given chance, and otherwise a write. */
    void transaction(int migrationPercent) throws SQLException {
        List<String> migrated = new ArrayList<>();
        boolean savepoints = dice.percent(40);
        publisher.run("BEGIN");
        for (int i = dice.pick(List.of(1, 1, 1, 2, 3, 5)); i > 0; i--) {
            String kind = !kinds.isEmpty() && dice.percent(migrationPercent) ? dice.pick(kinds) : "write";
            if (savepoints) {
                publisher.run("SAVEPOINT action");
            }
            try {
                if (attempt(migrations.getOrDefault(kind, writes::any)) && migrations.containsKey(kind)) {
                    migrated.add(kind);
                }
            } catch (SQLException refused) {
                String reason = refused.getMessage().lines().findFirst().orElseThrow();
                publisher.run("%s /* %s */", savepoints ? "ROLLBACK TO action" : "ROLLBACK", reason);
                tally.refused++;
                if (!savepoints) {
                    return;
                }
            }
        }
        if (dice.percent(4)) {
            publisher.run("ROLLBACK");
        } else {
            publisher.run("COMMIT");
            migrated.forEach(tally::migrated);
        }
    }

    void vacuum() throws SQLException {
        if (attempt(tables::vacuum)) {
            tally.migrated("vacuum");
        }
    }

    private boolean attempt(Action action) throws SQLException {
        boolean applicable = true;
        try {
            action.run();
        } catch (Action.Inapplicable nothingToChange) {
            applicable = false;
        }
        ledger.settle();
        return applicable;
    }
}
