package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.Task;
import io.skein.exec.source.csv.RecordRange;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Profiles one region of a file before the rows above it have been read. It gives up at an error or an empty row, since what
 * those mean depends on the rows above.
 */
final class RegionSurvey extends Task {
    /** Profiling a row costs many times what an operator spends on one. */
    private static final int ROWS_PER_BATCH = 64;

    final RecordRange region;
    final TableProfile profile;

    private final Function<RecordRange, DataRows> opener;
    private @Nullable DataRows rows;
    private boolean complete;
    private long lines;

    RegionSurvey(Job job, RecordRange region, TableProfile profile, Function<RecordRange, DataRows> opener) {
        super(job);
        this.region = region;
        this.profile = profile;
        this.opener = opener;
    }

    /** Whether it has read all its rows. If the region starts with a record, then it also ends with one. */
    boolean isComplete() {
        return complete;
    }

    long lines() {
        return lines;
    }

    @Override
    protected boolean step() {
        try {
            if (rows == null) {
                rows = opener.apply(region);
            }
            do {
                if (!readBatch(rows)) {
                    return true;
                }
            } while (!shouldYield());
            return false;
        } catch (SqlError foundAgainInOrder) {
            return true;
        }
    }

    @Override
    protected void release() {
        if (rows != null) {
            rows.close();
        }
    }

    /** Returns whether to go on. */
    private boolean readBatch(DataRows from) {
        for (int row = 0; row < ROWS_PER_BATCH; row++) {
            boolean found = from.next();
            if (from.isAfterGap()) {
                return false;
            }
            if (!found) {
                complete = true;
                lines = from.line();
                return false;
            }
            profile.add(from);
        }
        return true;
    }
}
