package io.skein.exec.replication.apply;

import io.skein.core.error.SqlError;
import org.jspecify.annotations.Nullable;

/**
 * Why applying has stopped.
 *
 * @param table the local one that a change could not be applied to
 * @param key of the change's row, as in {@code (id)=(7)}
 * @param commitLsn the position by which that transaction can be skipped, or {@link Lsn#NONE} if none is at fault
 */
public record ApplyFailure(
        SqlError error, @Nullable String table, @Nullable String key, long commitLsn) {}
