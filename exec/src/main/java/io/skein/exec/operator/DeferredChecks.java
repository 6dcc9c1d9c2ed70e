package io.skein.exec.operator;

import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.TableDefinition;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** The rows of one transaction that deferred constraints have yet to test. A row is tested as it is by then, if it is still there. */
public final class DeferredChecks {
    /** Beyond so many ids, the heap is spared and every row of the table is tested. */
    private static final int MOST_IDS = 1 << 20;

    private final Map<Constraint, Rows> pending = new LinkedHashMap<>();
    private Modes modes = Modes.DECLARED;

    private record Constraint(long tableId, String name) {}

    /** What {@code SET CONSTRAINTS} has said: whether constraints are deferred, by name or else all of them. */
    public record Modes(
            Map<String, Boolean> byName, @Nullable Boolean all) {
        static final Modes DECLARED = new Modes(Map.of(), null);

        /** With no names, for all constraints. */
        public Modes with(List<String> names, boolean deferred) {
            Map<String, Boolean> changed = new HashMap<>(byName);
            names.forEach(name -> changed.put(name, deferred));
            return names.isEmpty() ? new Modes(Map.of(), deferred) : new Modes(changed, all);
        }
    }

    private static final class Rows {
        final LongArrayList ids = new LongArrayList();
        boolean all;

        /** Whether they have passed. They are kept all the same, since a rollback to a savepoint may undo what mended them. */
        boolean passed;
    }

    public boolean isEmpty() {
        return pending.isEmpty();
    }

    /** Whether any rows of a table await a test. */
    public boolean concern(long tableId) {
        return pending.entrySet().stream()
                .anyMatch(each -> each.getKey().tableId == tableId && !each.getValue().passed);
    }

    public Modes modes() {
        return modes;
    }

    public void setModes(Modes changed) {
        modes = changed;
    }

    /** Goes back to a savepoint, which had these modes. */
    public void rollBackTo(Modes saved) {
        modes = saved;
        pending.values().forEach(rows -> rows.passed = false);
    }

    public void clear() {
        modes = Modes.DECLARED;
        pending.clear();
    }

    /** Tests some rows of a table, or with null all of them, against a constraint. It returns false if it leaves that for later. */
    public interface Examiner {
        boolean examine(long tableId, String constraint, @Nullable LongArrayList ids);
    }

    /** Offers the rows that have not passed yet. */
    public void offerTo(Examiner examiner) {
        pending.forEach((constraint, rows) -> rows.passed =
                rows.passed || examiner.examine(constraint.tableId, constraint.name, rows.all ? null : rows.ids));
    }

    public boolean defers(String constraint, Deferral declared) {
        if (!declared.isDeferrable()) {
            return false;
        }
        Boolean set = modes.byName.getOrDefault(constraint, modes.all);
        return set == null ? declared == Deferral.INITIALLY_DEFERRED : set;
    }

    public void add(TableDefinition table, String constraint, long rowId) {
        Rows rows = pending.computeIfAbsent(new Constraint(table.id(), constraint), key -> new Rows());
        rows.passed = false;
        rows.all |= rows.ids.size() == MOST_IDS;
        if (!rows.all) {
            rows.ids.addLong(rowId);
        }
    }
}
