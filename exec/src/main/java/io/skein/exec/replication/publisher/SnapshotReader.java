package io.skein.exec.replication.publisher;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyOut;

/** Reads published rows as of a slot's exported snapshot. Several read side by side, a slice of a table each. */
public final class SnapshotReader implements AutoCloseable {
    private final Link link;

    SnapshotReader(Link link, String snapshot) {
        this.link = link;
        // It gives up on a lock before the publisher would look for a deadlock, whose victim might be the user's
        // migration.
        link.execute(
                "import the slot's snapshot",
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET TRANSACTION SNAPSHOT " + Link.literal(snapshot)
                        + "; SET LOCAL lock_timeout = '200ms'");
    }

    public PublishedSchema schema(Subscription subscription) {
        return new SchemaReader(link).schema(subscription);
    }

    /**
     * Keeps DDL off a table until this closes, and returns the queries for its slices. If DDL has got there first it returns
     * null, and this can only be closed.
     */
    public @Nullable List<String> tryLock(PublishedRelation table) {
        try {
            return new SnapshotSources(link).lock(table);
        } catch (SqlError error) {
            if (error.state() == SqlState.LOCK_NOT_AVAILABLE || error.state() == SqlState.SERIALIZATION_FAILURE) {
                return null;
            }
            throw error;
        }
    }

    /** Hands over each row of a slice as a line of COPY's text format. */
    public void read(PublishedRelation table, String slice, Consumer<byte[]> lines) {
        Link.attempt("read table \"" + table.name() + "\"", () -> {
            CopyOut copy = link.copies().copyOut("COPY (" + slice + ") TO STDOUT");
            for (byte[] line = copy.readFromCopy(); line != null; line = copy.readFromCopy()) {
                lines.accept(line);
            }
            return copy;
        });
    }

    @Override
    public void close() {
        link.close();
    }
}
