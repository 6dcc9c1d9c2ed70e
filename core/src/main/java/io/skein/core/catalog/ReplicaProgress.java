package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import org.jspecify.annotations.Nullable;

/**
 * How far a subscription's tables have come, and in which log. A position alone proves little, because a publisher that is
 * restored from a backup uses the same positions again for other commits.
 *
 * @param origin null until the subscription has met its publisher
 * @param position every commit before it is applied, and the publisher has never been told of a later one
 * @param lastCommit the last that the present slot has sent before that position, if it has sent any
 */
public record ReplicaProgress(
        @Nullable Origin origin, long position, @Nullable Landmark lastCommit) {
    public static final ReplicaProgress NONE = new ReplicaProgress(null, Lsn.NONE, null);

    /** A log, as {@code IDENTIFY_SYSTEM} names it. */
    public record Origin(String systemId, long timeline) {}

    /** A commit, by where its record starts and its time as a {@code timestamptz}. No other history has the same. */
    public record Landmark(long position, long time) {}

    public ReplicaProgress after(long commitPosition, long commitEnd, long commitTime) {
        return new ReplicaProgress(origin, commitEnd, new Landmark(commitPosition, commitTime));
    }

    /** Further on in the same log, with no commit in between. */
    public ReplicaProgress at(long later) {
        return new ReplicaProgress(origin, later, lastCommit);
    }

    public void write(RecordWriter out) {
        out.optional(origin, log -> out.text(log.systemId).number(log.timeline))
                .number(position)
                .optional(lastCommit, commit -> out.number(commit.position).number(commit.time));
    }

    public static ReplicaProgress read(RecordReader in) {
        return new ReplicaProgress(
                in.optional(() -> new Origin(in.text(), in.number())),
                in.number(),
                in.optional(() -> new Landmark(in.number(), in.number())));
    }
}
