package io.skein.exec.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.command.Prepared;
import io.skein.exec.command.Preparer;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementResult;
import java.util.Map;

/** A target whose inputs are reached through SQL. */
public abstract class SessionFuzzTarget extends FuzzTarget {
    private static final long TIMEOUT_MILLIS = 2000;

    /** Small enough that an input which asks for gigabytes meets a limit. */
    protected Map<String, String> options(String fileAccess) {
        return Map.of(
                "threads", "2",
                "memory_limit", "32MB",
                "storage_limit", "32MB",
                "temp_directory", scratch.toString(),
                "file_access", fileAccess);
    }

    /** Runs statements that must succeed. */
    protected static void run(SqlSession session, String sql) {
        new Preparer(session).prepare(sql, false).forEach(statement -> run(statement, 0));
    }

    /** Runs statements, of which any may fail with a clear error. */
    protected static void attempt(SqlSession session, String sql) {
        try {
            new Preparer(session).prepare(sql, false).forEach(SessionFuzzTarget::attempt);
        } catch (SqlError error) {
            requireClear(error);
        }
        assertEquals(0, session.instance().budget().held(), "bytes of working memory");
    }

    /** Closes the only session of a database. */
    protected static void close(SqlSession session) {
        session.close();
        assertEquals(0, session.instance().database().budget().held(), "bytes of tables");
    }

    private static void attempt(Prepared statement) {
        try {
            run(statement, TIMEOUT_MILLIS);
        } catch (SqlError error) {
            requireClear(error);
        }
    }

    private static void run(Prepared statement, long timeoutMillis) {
        try (StatementResult result = statement.execute(new SqlType[0], new Object[0], timeoutMillis)) {
            Batch rows = result.next();
            while (rows.hasRows()) {
                rows = result.next();
            }
        }
    }
}
