package io.skein.core.expr.evaluate;

import io.skein.core.expr.Expr;
import io.skein.core.function.CallSite;
import io.skein.core.function.Environment;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Volatility;
import io.skein.core.host.NotInlined;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a function's kernel, and keeps rows with a NULL argument from one that is strict. */
final class CallEvaluator implements Evaluator {
    private final Kernel kernel;
    private final boolean strict;
    private final Evaluator[] operands;
    private final Batch arguments;
    private final Vector result;
    private final boolean repeatable;
    private final List<SqlType> types;
    private @Nullable StandIns standIns;
    private final Selection complete = new Selection();
    private final Batch completeArguments;
    private final Vector completeResult;

    CallEvaluator(Expr.Call call, Environment environment, Evaluator[] operands) {
        ScalarFunction function = call.function();
        CallSite site = new CallSite(call.operands().stream().map(Expr::type).toList(), call.type(), environment);
        this.kernel = function.kernels().apply(site);
        this.strict = function.strict();
        this.repeatable = !function.volatility().isAtLeast(Volatility.VOLATILE);
        this.types = site.arguments();
        this.operands = operands;
        this.arguments = new Batch(new Vector[operands.length]);
        this.result = Vector.of(site.result());
        this.completeArguments = Batch.of(site.arguments());
        this.completeResult = Vector.of(site.result());
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        Vector[] values = arguments.columns();
        for (int i = 0; i < operands.length; i++) {
            values[i] = operands[i].evaluate(batch);
        }
        result.reset(count);
        if (strict) {
            for (Vector value : values) {
                result.addNulls(value, count);
            }
        }
        if (!result.hasNulls()) {
            kernel.apply(values, count, result);
        } else if (!repeatable || !StandIns.mayServe(count) || !NotInlined.get(() -> applyWithStandIns(count))) {
            NotInlined.run(() -> applyToCompleteRows(count));
        }
        return result;
    }

    private boolean applyWithStandIns(int count) {
        if (standIns == null) {
            standIns = new StandIns(types);
        }
        if (!standIns.replace(arguments.columns(), result.nulls(), count)) {
            return false;
        }
        result.reset(count);
        kernel.apply(standIns.arguments(), count, result);
        standIns.restoreNulls(result);
        return true;
    }

    private void applyToCompleteRows(int count) {
        int[] rows = complete.withRoom(count);
        boolean[] nulls = result.nulls();
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += nulls[row] ? 0 : 1;
        }
        if (kept > 0) {
            completeResult.reset(kept);
            kernel.apply(completeArguments.gather(arguments, rows, kept).columns(), kept, completeResult);
            result.scatter(completeResult, rows, kept);
        }
    }
}
