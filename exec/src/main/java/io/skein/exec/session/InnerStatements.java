package io.skein.exec.session;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import java.util.List;
import java.util.function.BiPredicate;

/** Runs statements within another, for a function that it calls. Only a layer above the session can plan them. */
@FunctionalInterface
public interface InnerStatements {
    /** A single statement, which may be run any number of times while the outer one serves. */
    Inner prepare(String sql, StatementRun outer);

    /** A statement that is ready. */
    interface Inner {
        /**
         * Runs it, and hands over its rows for as long as the reader asks for more. A write runs to its end all the same.
         *
         * @param sameSnapshot whether it only reads, and sees what the outer statement sees
         */
        void run(Arguments arguments, boolean sameSnapshot, BiPredicate<List<SqlType>, Batch> reader);
    }
}
