package io.skein.exec.operator.modify;

import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the tables that a statement must lock for writing before it takes its snapshot. */
public final class WrittenTables {
    private WrittenTables() {}

    /** Their ids: the targets, what their actions may change, and the tables whose rows they pin. */
    public static List<Long> of(Plan plan) {
        return collected(plan, true);
    }

    /** The same without the tables that are only referred to. */
    public static List<Long> changedBy(Plan plan) {
        return collected(plan, false);
    }

    private static List<Long> collected(Plan plan, boolean referenced) {
        Set<Long> ids = new TreeSet<>();
        collect(plan, referenced, ids);
        return List.copyOf(ids);
    }

    private static void collect(Plan plan, boolean referenced, Set<Long> ids) {
        if (plan instanceof Plan.Insert insert) {
            add(insert.write(), referenced, ids);
        } else if (plan instanceof Plan.Change change) {
            add(change.write(), referenced, ids);
        } else if (plan instanceof Plan.Merge merge) {
            add(merge.write(), referenced, ids);
        } else if (plan instanceof Plan.LockRows lock) {
            lock.tables().forEach(locked -> ids.add(locked.table().id()));
        }
        plan.inputs().forEach(input -> collect(input, referenced, ids));
    }

    private static void add(TableWrite write, boolean referenced, Set<Long> ids) {
        ids.add(write.table().id());
        if (referenced) {
            ids.addAll(write.table().referencedTables());
        }
        ids.addAll(write.cascades());
    }
}
