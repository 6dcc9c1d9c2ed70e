package io.skein.core.function.aggregate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Some rows of a batch, each with its group: row {@code rows()[i]} belongs to group {@code groups()[i]}. Within a
 * group they keep the batch's order.
 *
 * <p>If it {@link #hasRuns has runs}, long stretches of entries share a group, and an accumulator does well to fold
 * each stretch in registers and touch the state once. Otherwise, if the groups {@link #areFew are few}, it does well to
 * fold into an array with a place for each group.
 */
public final class GroupedRows {
    private static final int[] IDENTITY = IntStream.range(0, Batch.MAX_ROWS).toArray();

    /** The average length from which a loop for each run beats one loop over all rows. */
    private static final int WORTHWHILE_RUN = 12;

    /** The average number of rows from which an array for the groups is worth filling and reading back. */
    private static final int WORTHWHILE_GROUP = 6;

    /** No more groups than this are ever few. */
    static final int MOST_FEW_GROUPS = Batch.MAX_ROWS / WORTHWHILE_GROUP;

    private int[] sizes = {};
    private boolean hasSizes;
    private int[] ownRows = {};
    private int[] ownGroups = {};
    private int[] runEnds = {};
    private int[] rows = IDENTITY;
    private int[] groups = {};
    private int count;
    private int runs;

    public int count() {
        return count;
    }

    public int[] rows() {
        return rows;
    }

    public int[] groups() {
        return groups;
    }

    boolean hasRuns() {
        return runs > 0;
    }

    int runs() {
        return runs;
    }

    /** The entry after each run's last. */
    int[] runEnds() {
        return runEnds;
    }

    boolean areFew(int groupCount) {
        return groupCount <= count / WORTHWHILE_GROUP;
    }

    /** The number of entries in each of a few groups. It is counted once for all the calls of an aggregate. */
    int[] sizes(int groupCount) {
        if (!hasSizes) {
            sizes = sizes.length < groupCount ? new int[MOST_FEW_GROUPS] : sizes;
            int[] counted = sizes;
            int[] ofEntry = groups;
            Arrays.fill(counted, 0, groupCount, 0);
            for (int i = 0, size = count; i < size; i++) {
                counted[ofEntry[i]]++;
            }
            hasSizes = true;
        }
        return sizes;
    }

    /** Becomes the first rows of a batch, with the groups in an array that is borrowed. */
    public GroupedRows assign(int[] groupOfRow, int size) {
        rows = IDENTITY;
        groups = groupOfRow;
        count = size;
        runs = 0;
        hasSizes = false;
        return this;
    }

    /** Becomes the first rows of a batch, each in the group of its own number. */
    public GroupedRows assignEachItsOwn(int size) {
        return assign(IDENTITY, size);
    }

    /** Becomes a range of rows that all belong to one group. */
    public GroupedRows assignRange(int from, int to, int group) {
        own(to - from);
        System.arraycopy(IDENTITY, from, rows, 0, count);
        Arrays.fill(groups, 0, count, group);
        runEnds[0] = count;
        runs = 1;
        return this;
    }

    /** As {@link #assign}, but brings the rows of each group together if there are few enough groups. */
    public GroupedRows cluster(int[] groupOfRow, int size, int groupCount) {
        if (groupCount > size / WORTHWHILE_RUN / 2) {
            return assign(groupOfRow, size);
        }
        own(size);
        int[] next = runEnds;
        Arrays.fill(next, 0, groupCount, 0);
        for (int row = 0; row < size; row++) {
            next[groupOfRow[row]]++;
        }
        for (int group = 0, start = 0; group < groupCount; group++) {
            int end = start + next[group];
            Arrays.fill(groups, start, end, group);
            next[group] = start;
            start = end;
        }
        int[] clustered = rows;
        for (int row = 0; row < size; row++) {
            clustered[next[groupOfRow[row]]++] = row;
        }
        for (int group = 0, start = 0; group < groupCount; group++) {
            if (next[group] > start) {
                start = next[group];
                runEnds[runs++] = start;
            }
        }
        return this;
    }

    /** Leaves out the first entries of what was just {@link #assign assigned}. */
    public void dropFirst(int dropped) {
        if (dropped > 0) {
            int[] assigned = groups;
            own(count - dropped);
            System.arraycopy(IDENTITY, dropped, rows, 0, count);
            System.arraycopy(assigned, dropped, groups, 0, count);
        }
    }

    /** Notes the runs that the entries happen to form, if they are long. */
    public GroupedRows findRuns() {
        if (runEnds.length <= count) {
            runEnds = new int[count + 1];
        }
        int found = 0;
        for (int i = 1; i < count; i++) {
            runEnds[found] = i;
            found += Integer.signum(groups[i] ^ groups[i - 1]);
        }
        runEnds[found++] = count;
        runs = found * WORTHWHILE_RUN <= count ? found : 0;
        return this;
    }

    /** Becomes those entries of the source, which may be this, for which a boolean column is true. */
    public GroupedRows where(GroupedRows source, LongVector condition) {
        long[] values = condition.values();
        boolean[] nulls = condition.nulls();
        return select(source, row -> nulls[row] ? 0 : (int) values[row]);
    }

    public GroupedRows withoutNulls(GroupedRows source, Vector column) {
        boolean[] nulls = column.nulls();
        return select(source, row -> nulls[row] ? 0 : 1);
    }

    private GroupedRows select(GroupedRows source, IntUnaryOperator oneIfKept) {
        int[] fromRows = source.rows;
        int[] fromGroups = source.groups;
        int size = source.count;
        boolean hadRuns = source.hasRuns();
        boolean oneRun = source.runs == 1;
        own(size);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int row = fromRows[i];
            rows[kept] = row;
            groups[kept] = fromGroups[i];
            kept += oneIfKept.applyAsInt(row);
        }
        count = kept;
        if (oneRun && kept > 0) {
            runEnds[0] = kept;
            runs = 1;
            return this;
        }
        return hadRuns ? findRuns() : this;
    }

    private void own(int size) {
        if (ownRows.length < size) {
            int capacity = Math.max(size, 2 * ownRows.length);
            ownRows = new int[capacity];
            ownGroups = new int[capacity];
            runEnds = new int[capacity + 1];
        }
        rows = ownRows;
        groups = ownGroups;
        count = size;
        runs = 0;
        hasSizes = false;
    }
}
