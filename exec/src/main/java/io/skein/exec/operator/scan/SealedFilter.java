package io.skein.exec.operator.scan;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.host.NotInlined;
import io.skein.core.plan.TableRead;
import io.skein.core.storage.table.SealedRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scan's filter and its joins' key filters, arranged anew for the encodings of each row group. */
final class SealedFilter {
    private final List<ColumnBounds> bounds;
    private final List<Conjunct> conjuncts = new ArrayList<>();
    private final List<JoinKeyFilter> joinKeys = new ArrayList<>();
    private final List<EncodedFilter> encoded = new ArrayList<>();
    private final List<Conjunct> byValue = new ArrayList<>();
    private @Nullable SealedRows bound;
    private @Nullable TopBound top;
    private boolean mayPass;

    SealedFilter(TableRead read, Bindings bindings) {
        TableDefinition table = read.table();
        Map<Integer, ColumnBounds> byColumn = new LinkedHashMap<>();
        for (Expr condition : read.filter().conjuncts()) {
            AllowedValues allowed = ColumnBounds.boundOf(condition);
            ColumnBounds column = null;
            if (allowed != null) {
                column = byColumn.computeIfAbsent(
                        allowed.column(),
                        position -> new ColumnBounds(table.columns().get(position)));
                column.add(allowed, bindings);
            }
            conjuncts.add(new Conjunct(table, condition, bindings, column));
        }
        this.bounds = List.copyOf(byColumn.values());
    }

    void add(JoinKeyFilter test) {
        joinKeys.add(test);
    }

    void add(TopBound bound) {
        top = bound;
    }

    /** Ends a run. The next may have other parameters. */
    void reset() {
        if (bound != null) {
            bounds.forEach(ColumnBounds::forget);
            bound = null;
        }
        joinKeys.clear();
        top = null;
    }

    /** Moves on to other rows. Returns false if none of them can pass. */
    boolean bind(SealedRows rows) {
        if (rows != bound) {
            bound = rows;
            encoded.clear();
            mayPass = NotInlined.get(() -> bindRanges(rows)) && NotInlined.get(() -> bindConjuncts(rows));
            NotInlined.run(() -> encoded.sort(Comparator.comparingDouble(EncodedFilter::costOfComingFirst)));
        }
        return mayPass;
    }

    /** Applies the tests that raise no error, and so may see rows that are hidden. */
    void applyEncoded(Survivors rows) {
        for (int i = 0; i < encoded.size() && rows.count() > 0; i++) {
            EncodedFilter test = encoded.get(i);
            NotInlined.run(() -> test.apply(rows));
        }
    }

    void applyDecoded(Survivors rows) {
        for (int i = 0; i < byValue.size() && rows.count() > 0; i++) {
            Conjunct test = byValue.get(i);
            NotInlined.run(() -> test.apply(rows));
        }
    }

    private boolean bindRanges(SealedRows rows) {
        if (top != null) {
            if (!top.bind(rows)) {
                return false;
            }
            encoded.add(top);
        }
        for (ColumnBounds column : bounds) {
            if (!bind(column, rows)) {
                return false;
            }
        }
        for (JoinKeyFilter test : joinKeys) {
            if (!test.bind(rows)) {
                return false;
            }
            PackedRange range = test.selectiveRange();
            if (range != null) {
                encoded.add(range);
            }
            encoded.add(test);
        }
        return true;
    }

    private boolean bind(ColumnBounds column, SealedRows rows) {
        boolean overlaps = column.bind(rows);
        if (overlaps && column.isExact()) {
            encoded.add(column.range());
        }
        return overlaps;
    }

    private boolean bindConjuncts(SealedRows rows) {
        byValue.clear();
        for (Conjunct conjunct : conjuncts) {
            if (conjunct.isDecidedByBounds()) {
                continue;
            }
            CodeFilter byCode = conjunct.bind(rows);
            if (byCode == null) {
                byValue.add(conjunct);
            } else if (byCode.excludesAll()) {
                return false;
            } else {
                encoded.add(byCode);
            }
        }
        return true;
    }
}
