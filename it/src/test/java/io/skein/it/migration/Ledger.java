package io.skein.it.migration;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.List;

/**
 * The invariant by which a query of Skein can tell that it sees one commit. Each write marks its rows with a new stamp, and
 * notes in the published table {@code ledger} how many of them are published. After any commit, the tables hold at least
 * that many rows of each stamp, and none of a later stamp.
 *
 * <p>It is "at least" because some migrations remove rows without a word in the stream, as dropping a partition does, and
 * Skein keeps those until its next look at the publisher. For the same reason, rows that a migration brings in are not noted.
 */
final class Ledger {
    static final String DEFINITION =
            "CREATE TABLE ledger (stamp int PRIMARY KEY, promised bigint); INSERT INTO ledger VALUES (0, 0)";

    private final Publisher publisher;
    private int stamp;

    Ledger(Publisher publisher) {
        this.publisher = publisher;
    }

    /** A query for what contradicts the ledger or the {@link Journal}, among the tables with stamps. */
    static String contradictions(List<String> tables) {
        return """
                WITH found AS (SELECT stamp, count(*) AS n FROM (%s) stamps GROUP BY stamp)
                SELECT format('%%s of %%s rows have the stamp %%s', coalesce(n, 0), promised, stamp)
                    FROM ledger LEFT JOIN found USING (stamp) WHERE coalesce(n, 0) < promised
                UNION ALL SELECT format('the stamp %%s is ahead of the ledger', stamp)
                    FROM found WHERE stamp > (SELECT max(stamp) FROM ledger)
                UNION ALL SELECT 'the ledger is empty' WHERE NOT EXISTS (SELECT 1 FROM ledger)
                UNION ALL SELECT format('the journal sums to %%s', sum(amount))
                    FROM journal HAVING sum(amount) IS DISTINCT FROM 0
                """.formatted(stamps(tables));
    }

    int newStamp() {
        return ++stamp;
    }

    /** Notes the rows that have just got the newest stamp. */
    void promise() throws SQLException {
        publisher.query(
                "INSERT INTO ledger SELECT %d, count(*) FROM (%s) s WHERE stamp = %1$d", stamp, publishedStamps());
    }

    /** Stops promising the rows that were overwritten, removed or unpublished. */
    void settle() throws SQLException {
        publisher.query("""
                WITH found AS (SELECT l.stamp, count(s.stamp) AS n FROM ledger l LEFT JOIN (%s) s USING (stamp)
                    WHERE promised > 0 GROUP BY 1)
                UPDATE ledger SET promised = n FROM found WHERE found.stamp = ledger.stamp AND n < promised
                """, publishedStamps());
    }

    /** The stream says nothing of a partition that is unlogged for a while, although its root stays published. */
    private String publishedStamps() throws SQLException {
        String logged = " AND tableoid NOT IN (SELECT oid FROM pg_class WHERE relpersistence = 'u')";
        return stamps(publisher.published().stream()
                .map(table -> table.rows() + logged)
                .toList());
    }

    private static String stamps(List<String> sources) {
        return sources.stream()
                .map(source -> " UNION ALL SELECT stamp FROM " + source)
                .collect(joining("", "SELECT 0 AS stamp", ""));
    }
}
