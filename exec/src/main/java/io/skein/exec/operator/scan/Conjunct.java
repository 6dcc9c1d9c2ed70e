package io.skein.exec.operator.scan;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.function.Volatility;
import io.skein.core.storage.chunk.DictionaryChunk;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** One term of a scan's filter. On a dictionary it is evaluated once for each entry, and otherwise for each row. */
final class Conjunct {
    private final TableDefinition table;
    private final Expr condition;
    private final Bindings bindings;
    private final int[] positions;
    private final boolean dependsOnOneValue;
    private final @Nullable ColumnBounds bounds;
    private final Selection scratch = new Selection();
    private final CodeFilter byCode = new CodeFilter();
    private @Nullable Selector selector;

    /** A term that is part of some bounds need not be applied where they are exact. */
    Conjunct(TableDefinition table, Expr condition, Bindings bindings, @Nullable ColumnBounds bounds) {
        this.table = table;
        this.condition = condition;
        this.bindings = bindings;
        this.positions = condition.columns().stream().toArray();
        this.dependsOnOneValue = positions.length == 1 && condition.volatility().compareTo(Volatility.STABLE) <= 0;
        this.bounds = bounds;
    }

    boolean isDecidedByBounds() {
        return bounds != null && bounds.isExact();
    }

    /** Moves on to other rows. Returns a test if their codes decide the term, which then raises no error. */
    @Nullable
    CodeFilter bind(SealedRows rows) {
        if (!dependsOnOneValue || !(rows.chunk(table.columns().get(positions[0])) instanceof DictionaryChunk chunk)) {
            return null;
        }
        byte[] verdicts = new byte[chunk.dictionary().size()];
        if (!judge(chunk, verdicts)) {
            return null;
        }
        byCode.bind(chunk, verdicts);
        return byCode;
    }

    /** Evaluates the term for each row. */
    void apply(Survivors survivors) {
        int[] numbers = scratch.withRoom(survivors.count());
        int[] rows = survivors.rows();
        int kept = selector().select(survivors.decode(positions), numbers);
        for (int i = 0; i < kept; i++) {
            rows[i] = rows[numbers[i]];
        }
        survivors.keep(kept);
    }

    /** Returns false if a NULL passes, or if an entry raises an error, whose rows may yet be ruled out by other terms. */
    private boolean judge(DictionaryChunk chunk, byte[] verdicts) {
        Dictionary entries = chunk.dictionary();
        Batch batch = Batch.of(table.types());
        Vector values = batch.column(positions[0]);
        int step = (int) Math.min(Batch.MAX_ROWS, bindings.affordableRows());
        try {
            for (int first = 0; first < entries.size(); first += step) {
                int count = Math.min(step, entries.size() - first);
                int[] numbers = scratch.range(first, count);
                values.gather(entries.values(), numbers, count);
                int passed = selector().select(batch.withSize(count), numbers);
                for (int i = 0; i < passed; i++) {
                    verdicts[first + numbers[i]] = 1;
                }
            }
            values.fill(null, 1);
            return chunk.nullCount() == 0 || selector().select(batch.withSize(1), scratch.withRoom(1)) == 0;
        } catch (SqlError deferred) {
            return false;
        }
    }

    private Selector selector() {
        if (selector == null) {
            selector = Evaluators.selector(condition, bindings);
        }
        return selector;
    }
}
