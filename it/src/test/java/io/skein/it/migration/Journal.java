package io.skein.it.migration;

import io.skein.it.generated.Dice;
import java.sql.SQLException;

/**
 * A second writer, whose transactions stay open across the migrations and are large enough to be streamed. Its table sums
 * to zero after each commit, and has enough rows that a copy can be killed midway.
 */
final class Journal {
    static final String DEFINITION = "CREATE TABLE journal (entry int PRIMARY KEY, amount int);"
            + " INSERT INTO journal SELECT i, 0 FROM generate_series(1, 20000) i";
    static final String SUMMARY = "SELECT count(*), sum(amount), sum(entry::bigint * amount) FROM journal";

    private final Publisher session;
    private final Dice dice;
    private int owed;

    Journal(Publisher session, Dice dice) {
        this.session = session;
        this.dice = dice;
    }

    void beginOrEnd() throws SQLException {
        if (owed > 0) {
            end();
        } else {
            owed = dice.between(1, 1500);
            session.run("/* second session */ BEGIN; UPDATE journal SET amount = amount + 1 WHERE entry <= %d", owed);
        }
    }

    /** Whatever makes a slot waits for the open transaction, so it must end before the test waits for that. */
    void end() throws SQLException {
        if (owed > 0) {
            session.run(
                    "/* second session */ UPDATE journal SET amount = amount - %d WHERE entry = %d; %s",
                    owed, dice.between(1, 20000), dice.percent(80) ? "COMMIT" : "ROLLBACK");
            owed = 0;
        }
    }
}
