package io.skein.it.migration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.skein.it.generated.Dice;
import io.skein.it.migration.Publisher.Published;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The user's indexes and views in Skein, which no migration may remove. */
final class LocalObjects {
    private final ReplicaProcess replica;
    private final Dice dice;
    private final List<String> transcript;
    private final List<String> names = new ArrayList<>();

    LocalObjects(ReplicaProcess replica, Dice dice, List<String> transcript) {
        this.replica = replica;
        this.dice = dice;
        this.transcript = transcript;
    }

    void add(Published published) throws SQLException {
        String column = dice.pick(published.columns());
        boolean index = dice.percent(50);
        String name = dice.name(index ? "local_index" : "local_view");
        String sql = index
                ? "CREATE INDEX %s ON %s (%s)".formatted(name, published.table(), column)
                : "CREATE VIEW %s AS SELECT %s FROM %s".formatted(name, dice.pick("*", column), published.table());
        transcript.add("-- Skein: " + sql);
        try {
            replica.query("%s", sql);
            names.add(name);
        } catch (SQLException e) {
            // Some types have no order, and so no index.
            if (!index || !List.of("0A000", "42704", "42883").contains(e.getSQLState())) {
                throw e;
            }
        }
    }

    int count() {
        return names.size();
    }

    /** Forgets those that were made after a backup, which has been restored. */
    void keepFirst(int count) {
        names.subList(count, names.size()).clear();
    }

    void check() throws SQLException {
        List<String> lost = new ArrayList<>(names);
        lost.removeAll(replica.query("SELECT relname FROM pg_class").firstColumn());
        assertEquals(List.of(), lost, "lost indexes and views");
        for (String view : names.stream().filter(name -> name.contains("view")).toList()) {
            try {
                replica.query("SELECT * FROM %s", view);
            } catch (SQLException noLongerFits) {
                assertNotEquals("XX000", noLongerFits.getSQLState(), noLongerFits::toString);
            }
        }
    }
}
