package io.skein.exec.client;

import io.skein.core.error.SqlError;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.exec.command.Prepared;
import io.skein.exec.command.Preparer;
import io.skein.exec.command.query.PlannerLoading;
import io.skein.exec.database.DatabaseOptions;
import io.skein.exec.database.Instance;
import io.skein.exec.session.SqlSession;
import io.skein.planner.Planner;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Readies the planner in the background, by explaining statements in a scratch database, while nobody else needs it.
 * Calcite takes about a second to load, so that starts when the JVM's first database opens.
 */
final class WarmUp extends PlannerLoading {
    private static final String TABLE = """
            CREATE TABLE t (id int PRIMARY KEY, owner int, amount numeric(9, 2), note text, day date)
            """;

    private static final String STATEMENTS = """
            EXPLAIN SELECT note FROM t WHERE id = 1;
            EXPLAIN SELECT note, sum(amount) FROM t WHERE day > '2000-01-01' GROUP BY note ORDER BY 2 LIMIT 3;
            EXPLAIN UPDATE t SET amount = amount + 1 WHERE id BETWEEN 1 AND 2;
            EXPLAIN SELECT DISTINCT a.note FROM t a JOIN t b USING (day) LEFT JOIN t c ON c.id = b.id
                WHERE a.amount > (SELECT avg(amount) FROM t WHERE note = a.note);
            SET min_parallel_table_scan_size = 0;
            SET parallel_setup_cost = 0;
            EXPLAIN SELECT b.note, extract(month FROM a.day), sum(a.amount * (1 + c.amount)) AS total, count(*)
                FROM t a, t b, t c, t d WHERE a.owner = b.id AND b.owner = c.id AND a.day = d.day
                AND (c.note = 'x' OR d.note IN ('y', 'z')) AND a.day BETWEEN '2000-01-01' AND date '2000-01-01' + 30
                GROUP BY 1, 2 HAVING avg(d.amount) > 1.5 ORDER BY total DESC LIMIT 5;
            EXPLAIN SELECT a.note, CASE WHEN b.note LIKE 'x%' THEN 1 ELSE 0 END FROM t a LEFT JOIN t b ON b.owner = a.id
                WHERE a.amount < (SELECT max(amount) FROM t WHERE note = a.note)
                AND NOT EXISTS (SELECT FROM t WHERE owner = a.owner AND day <> a.day) ORDER BY a.day;
            EXPLAIN WITH totals AS (SELECT owner, count(DISTINCT note) AS notes FROM t GROUP BY owner)
                SELECT *, rank() OVER (ORDER BY notes) FROM totals WHERE owner IN (SELECT id FROM t WHERE amount > 0)
            """;

    private static final AtomicBoolean LOADED = new AtomicBoolean();

    private final DatabaseOptions options;

    private WarmUp(DatabaseOptions options) {
        this.options = options;
    }

    /** Does nothing after the first time, or for a database that is to use no thread but its callers'. */
    static void onOpening(DatabaseOptions options) {
        if (options.threads() > 1 && LOADED.compareAndSet(false, true)) {
            new WarmUp(options).begin();
        }
    }

    @Override
    public void run() {
        try {
            // The application's first statements load the parser and the storage meanwhile.
            Planner.loadAlgebra();
            Instance scratch = new Instance(null, options);
            try (SqlSession session = new SqlSession(scratch, Settings.DEFAULTS, scratch::close)) {
                execute(session, TABLE);
                execute(session, STATEMENTS);
            }
        } catch (SqlError | OutOfMemoryError failure) {
            System.getLogger(WarmUp.class.getName()).log(System.Logger.Level.DEBUG, "warm-up failed", failure);
        }
    }

    private void execute(SqlSession session, String statements) {
        for (Prepared statement :
                isStopped() ? List.<Prepared>of() : new Preparer(session).prepare(statements, false)) {
            if (!isStopped()) {
                statement.execute(new SqlType[0], new Object[0], 0).close();
            }
        }
    }
}
