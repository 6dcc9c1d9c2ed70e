package io.skein.exec.session;

import io.skein.exec.system.Activity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The runs of a session that may be busy, for other threads to look at. Running a listed one again costs nothing. */
final class SessionRuns {
    /** Idle runs stay listed up to about this many, since they are likely to be used again. */
    private static final int FEW = 8;

    private volatile StatementRun[] runs = {};

    /** Makes sure that a run which has become busy is listed. The session is locked. */
    void list(StatementRun run) {
        StatementRun[] listed = runs;
        for (int i = listed.length - 1; i >= 0; i--) {
            if (listed[i] == run) {
                return;
            }
        }
        StatementRun[] next = new StatementRun[listed.length + 1];
        int count = 0;
        for (StatementRun other : listed) {
            if (listed.length < FEW || other.isBusy()) {
                next[count++] = other;
            }
        }
        next[count++] = run;
        runs = count == next.length ? next : Arrays.copyOf(next, count);
    }

    /** To be read only. */
    StatementRun[] all() {
        return runs;
    }

    List<Activity.Query> queries() {
        return Stream.of(runs)
                .filter(StatementRun::isBusy)
                .map(run -> run.watch().toQuery())
                .toList();
    }

    void cancel() {
        Stream.of(runs).forEach(StatementRun::cancel);
    }
}
