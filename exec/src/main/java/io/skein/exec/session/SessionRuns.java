package io.skein.exec.session;

import io.skein.exec.source.system.Activity;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The runs of a session that may be busy, for other threads to look at. Running a listed one again costs nothing. */
final class SessionRuns {
    /** Idle runs stay listed up to about this many, since they are likely to be used again. */
    private static final int FEW = 8;

    private final Set<StatementRun> runs = ConcurrentHashMap.newKeySet();

    /** It doubles with the busy runs, so that many open results do not make each statement look at them all. */
    private int sweepAt = FEW;

    /** Makes sure that a run which has become busy is listed. The session is locked. */
    void list(StatementRun run) {
        if (runs.contains(run)) {
            return;
        }
        if (runs.size() >= sweepAt) {
            runs.removeIf(other -> !other.isBusy());
            sweepAt = FEW + 2 * runs.size();
        }
        runs.add(run);
    }

    /** To be read only. */
    Iterable<StatementRun> all() {
        return runs;
    }

    List<Activity.Query> queries() {
        return runs.stream()
                .filter(StatementRun::isBusy)
                .map(run -> run.watch().toQuery())
                .toList();
    }

    void cancel() {
        runs.forEach(StatementRun::cancel);
    }
}
