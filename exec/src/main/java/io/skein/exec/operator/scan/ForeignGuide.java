package io.skein.exec.operator.scan;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.Plan;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ReaderGuide;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Layout;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Passes on to the reader of an external table what the operators above its scan have learnt. */
final class ForeignGuide implements ReaderGuide {
    private final Plan.ForeignScan plan;
    private final Participant participant;
    private final List<ColumnFilter> fixed = new ArrayList<>();
    private @Nullable SortKey key;
    private Supplier<@Nullable Object> lastValue = () -> null;

    ForeignGuide(Plan.ForeignScan plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
    }

    void addAll(List<ColumnFilter> filters) {
        fixed.addAll(filters);
    }

    void restrict(int column, KeyFilter filter) {
        int position = plan.read().columns().get(column);
        if (isUsed(position) && plan.types().get(column).layout() == Layout.LONG) {
            fixed.add(new ColumnFilter(position, ColumnFilter.Kind.GREATER_OR_EQUAL, List.of(filter.least())));
            fixed.add(new ColumnFilter(position, ColumnFilter.Kind.LESS_OR_EQUAL, List.of(filter.greatest())));
        }
        List<Object> keys = filter.fewKeys();
        if (isUsed(position) && keys != null && !keys.isEmpty()) {
            fixed.add(new ColumnFilter(position, ColumnFilter.Kind.ONE_OF, keys));
        }
    }

    void dropAfter(SortKey first, Supplier<@Nullable Object> value) {
        int position = plan.read().columns().get(first.column());
        key = isUsed(position) ? new SortKey(position, first.descending(), first.nullsFirst()) : null;
        lastValue = value;
    }

    void clear() {
        fixed.clear();
        key = null;
    }

    @Override
    public List<ColumnFilter> filters() {
        Object bound = lastValue.get();
        return (key == null || bound == null)
                ? fixed
                : Lists.concat(
                        fixed,
                        List.of(new ColumnFilter(
                                key.column(),
                                key.descending() ? ColumnFilter.Kind.GREATER_OR_EQUAL : ColumnFilter.Kind.LESS_OR_EQUAL,
                                List.of(bound),
                                key.nullsFirst())));
    }

    @Override
    public @Nullable SortKey topKey() {
        return key;
    }

    @Override
    public void count(String label, long amount) {
        participant.count(plan, label, amount);
    }

    private boolean isUsed(int position) {
        ExternalTable table = plan.read().source().table();
        return table.columns().get(position).type().ordersAsLayout()
                && table.uses(position, ColumnFilter.Kind.LESS_OR_EQUAL);
    }
}
