package io.skein.exec.client.jdbc.result;

import io.skein.core.vector.Batch;
import java.sql.SQLException;

/** Where a result set gets its rows. */
public interface RowSource {
    /** Some rows, valid until the next call, or {@link Batch#END}. */
    Batch next() throws SQLException;

    /** Whether the statement or connection behind it has been closed. */
    boolean isAbandoned();

    /** Stops whatever produces the rows. Any thread may call it. */
    void close();
}
