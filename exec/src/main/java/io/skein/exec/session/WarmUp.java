package io.skein.exec.session;

import io.skein.core.error.SqlError;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.exec.session.instance.DatabaseOptions;
import io.skein.exec.session.instance.Instance;
import io.skein.planner.Planner;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Loads the planner in the background when the JVM's first database opens, by explaining a few statements in a scratch
 * database. Calcite takes about a second to load, which an application otherwise pays with its first query.
 */
final class WarmUp {
    private static final String STATEMENTS = """
            CREATE TABLE t (id int PRIMARY KEY, amount numeric(9, 2), note text, day date);
            EXPLAIN SELECT note FROM t WHERE id = 1;
            EXPLAIN SELECT note, sum(amount) FROM t WHERE day > '2000-01-01' GROUP BY note ORDER BY 2 LIMIT 3;
            EXPLAIN UPDATE t SET amount = amount + 1 WHERE id BETWEEN 1 AND 2;
            EXPLAIN SELECT DISTINCT a.note FROM t a JOIN t b USING (day) LEFT JOIN t c ON c.id = b.id
                WHERE a.amount > (SELECT avg(amount) FROM t WHERE note = a.note)
            """;

    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile @Nullable Thread thread;
    private static volatile boolean stopped;

    private WarmUp() {}

    /** Does nothing after the first time, or for a database that is to use no thread but its callers'. */
    static void start(DatabaseOptions options) {
        if (options.threads() > 1 && STARTED.compareAndSet(false, true)) {
            Thread started = new Thread(null, () -> run(options), "skein-warm-up", 0, false);
            started.setDaemon(true);
            thread = started;
            started.start();
        }
    }

    /**
     * Lets the warm-up end its current statement, and waits for that. Whoever is about to plan calls this, because two
     * threads that initialize Calcite's mutually dependent classes at once may deadlock.
     */
    static void finish() {
        Thread running = thread;
        if (running != null && !running.equals(Thread.currentThread())) {
            stopped = true;
            try {
                running.join();
                thread = null;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void run(DatabaseOptions options) {
        // The application's first statements load the parser and the storage meanwhile.
        Planner.loadAlgebra();
        Instance scratch = new Instance(null, options);
        try (Session session = new Session(scratch, Settings.DEFAULTS, scratch::close)) {
            for (Prepared statement : session.prepare(STATEMENTS, false)) {
                if (!stopped) {
                    statement.execute(new SqlType[0], new Object[0], 0).close();
                }
            }
        } catch (SqlError failure) {
            System.getLogger(WarmUp.class.getName()).log(System.Logger.Level.DEBUG, "warm-up failed", failure);
        }
    }
}
