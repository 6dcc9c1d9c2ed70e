package io.skein.exec.source.csv.detect;

import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.csv.RecordRange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Has workers profile the regions that a {@link Survey} is about to reach.
 *
 * <p>Only a reader who has seen all earlier quotes knows where a record starts. So regions are cut at line feeds, as a guess,
 * and a region counts only if the survey arrives exactly at its start.
 */
final class SurveysAhead {
    private static final int REGIONS_PER_THREAD = 2;
    /** Each region has a profile for every column, which takes a few hundred bytes of the heap. */
    private static final int MOST_COLUMN_PROFILES = 1 << 14;

    private final CsvText text;
    private final Outline outline;
    private final ReadOptions options;
    private final Job job;
    private final int regionBytes;
    private final Queue<RegionSurvey> ready = new ArrayDeque<>();

    /** From this offset on, more regions are to be profiled. */
    private long nextRound;

    /** The text must be seekable. */
    SurveysAhead(CsvText text, Outline outline, ReadOptions options, WorkerPool pool, int regionBytes) {
        this.text = text;
        this.outline = outline;
        this.options = options;
        this.job = new Job(pool);
        this.regionBytes = regionBytes;
        // The first region shows which columns are text, and the others need not look at those.
        this.nextRound = outline.data().start() + regionBytes;
    }

    /**
     * The complete survey of the region that starts with the record at this offset, if there is one. Offsets must not decrease.
     *
     * @param above has the rows before the offset
     */
    @Nullable
    RegionSurvey take(long offset, TableProfile above) {
        while (!ready.isEmpty() && ready.element().region.start() < offset) {
            ready.remove();
        }
        if (offset >= nextRound) {
            runRound(offset, above);
        }
        if (ready.isEmpty() || ready.element().region.start() != offset) {
            return null;
        }
        RegionSurvey found = ready.remove();
        return found.isComplete() ? found : null;
    }

    private void runRound(long offset, TableProfile above) {
        text.checkCancelled().run();
        int most = Math.min(REGIONS_PER_THREAD * (job.workers() + 1), MOST_COLUMN_PROFILES / outline.width());
        CsvText forWorkers = text.withoutCancelling();
        List<RegionSurvey> round = new ArrayList<>();
        long start = offset;
        while (round.size() < most) {
            long end = text.lineStartAfter(start + regionBytes, outline.data().end());
            if (end < 0) {
                break;
            }
            round.add(new RegionSurvey(
                    job,
                    new RecordRange(start, end, 0),
                    above.continuation(),
                    region -> new DataRows(forWorkers, outline, region, options)));
            start = end;
        }
        job.runAll(round);
        ready.addAll(round);
        nextRound = Math.max(start, offset + regionBytes);
    }
}
