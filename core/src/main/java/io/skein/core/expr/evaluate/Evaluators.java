package io.skein.core.expr.evaluate;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles expressions. */
public final class Evaluators {
    /** Looking into an expression for repeated and constant parts costs its size, so of a tall one only the foot is searched. */
    private static final int TALLEST_SEARCHED = 24;

    private final Bindings bindings;

    /** Calls that are evaluated for every row of the batch, and so can serve a second occurrence. */
    private final Map<Expr, Remembering> computed = new HashMap<>();

    private boolean withinPerEntry;

    private Evaluators(Bindings bindings) {
        this.bindings = bindings;
    }

    public static Evaluator compile(Expr expr, Bindings bindings) {
        return new Evaluators(bindings).evaluator(expr);
    }

    /** Evaluators that share common work, so each batch must be given to all of them, in order. */
    public static Evaluator[] compileAll(List<Expr> exprs, Bindings bindings) {
        return new Evaluators(bindings).evaluators(exprs);
    }

    public static Selector selector(Expr condition, Bindings bindings) {
        return new Selector(new Evaluators(bindings).conditional(condition.conjuncts()));
    }

    private Evaluator[] evaluators(List<Expr> exprs) {
        Evaluator[] evaluators = new Evaluator[exprs.size()];
        Arrays.setAll(evaluators, i -> evaluator(exprs.get(i)));
        return evaluators;
    }

    private Evaluator evaluator(Expr expr) {
        if (expr instanceof Expr.Column column) {
            int index = column.index();
            return batch -> batch.column(index);
        }
        if (expr instanceof Expr.Constant constant) {
            return measured(expr, new DatumEvaluator(expr.type(), constant::value));
        }
        if (expr instanceof Expr.Parameter parameter) {
            return measured(expr, new DatumEvaluator(expr.type(), () -> bindings.parameter(parameter.slot())));
        }
        if (expr.isTallerThan(TALLEST_SEARCHED) || expr.volatility().compareTo(Volatility.STABLE) > 0) {
            Evaluator whole = compound(expr);
            if (expr instanceof Expr.Call call && call.function().volatility() == Volatility.DISRUPTIVE) {
                // What was computed before this call may have another value after it.
                computed.clear();
            }
            return whole;
        }
        if (expr.columns().isEmpty()) {
            return DatumEvaluator.oncePerBatch(expr.type(), compound(expr));
        }
        Remembering earlier = computed.get(expr);
        if (earlier != null) {
            return batch -> earlier.last;
        }
        Remembering first = new Remembering(perEntry(expr), Vector.of(expr.type()));
        computed.put(expr, first);
        return first;
    }

    private Evaluator measured(Expr expr, Evaluator evaluator) {
        return ComputedWidth.mayBeLong(expr) ? bindings.measured(evaluator) : evaluator;
    }

    private Evaluator compound(Expr expr) {
        return measured(expr, byKind(expr));
    }

    private Evaluator byKind(Expr expr) {
        if (expr instanceof Expr.Call call) {
            Evaluator[] operands = evaluators(call.operands());
            return new CallEvaluator(call, bindings.environment(), operands);
        }
        if (expr instanceof Expr.Compare compare) {
            Evaluator[] sides = evaluators(compare.operands());
            return new CompareEvaluator(compare.comparison(), compare.left().type(), sides[0], sides[1]);
        }
        if (expr instanceof Expr.In in) {
            Evaluator operand = evaluator(in.operand());
            ValueSet set = new ValueSet(in.operand().type(), in.values());
            return batch -> set.test(operand.evaluate(batch), batch.size());
        }
        if (expr instanceof Expr.Quantified quantified) {
            Evaluator[] sides = evaluators(quantified.operands());
            return new QuantifiedEvaluator(quantified, sides[0], sides[1], compile(quantified.test(), bindings));
        }
        if (expr instanceof Expr.Not not) {
            return new NotEvaluator(evaluator(not.operand()));
        }
        if (expr instanceof Expr.IsNull isNull) {
            return new IsNullEvaluator(evaluator(isNull.operand()));
        }
        if (expr instanceof Expr.Or list && ParameterListEvaluator.serves(list)) {
            return new ParameterListEvaluator(list, bindings);
        }
        SubsetEvaluator[] operands = conditional(expr.operands());
        if (expr instanceof Expr.Case) {
            return new CaseEvaluator(expr.type(), operands);
        }
        if (expr instanceof Expr.Coalesce) {
            return new CoalesceEvaluator(expr.type(), operands);
        }
        return new ConnectiveEvaluator(expr instanceof Expr.Or, operands);
    }

    private SubsetEvaluator[] conditional(List<Expr> exprs) {
        SubsetEvaluator[] evaluators = new SubsetEvaluator[exprs.size()];
        Arrays.setAll(evaluators, i -> new SubsetEvaluator(exprs.get(i), bindings));
        return evaluators;
    }

    /** What depends on one string column alone may be computed for a dictionary instead of for the rows. */
    private Evaluator perEntry(Expr expr) {
        BitSet columns = expr.columns();
        if (withinPerEntry || columns.cardinality() > 1 || !readsText(expr) || !callsOnlyImmutables(expr)) {
            return compound(expr);
        }
        Evaluators apart = new Evaluators(bindings);
        apart.withinPerEntry = true;
        return new DictionaryEvaluator(
                columns.nextSetBit(0),
                expr.type(),
                apart.compound(expr),
                new ParameterWatch(expr, bindings),
                bindings.affordableRows());
    }

    private static boolean callsOnlyImmutables(Expr expr) {
        return (!(expr instanceof Expr.Call call) || call.function().volatility() == Volatility.IMMUTABLE)
                && expr.operands().stream().allMatch(Evaluators::callsOnlyImmutables);
    }

    private static boolean readsText(Expr expr) {
        return expr instanceof Expr.Column
                ? expr.type().kind().isText()
                : expr.operands().stream().anyMatch(Evaluators::readsText);
    }

    private static final class Remembering implements Evaluator {
        private final Evaluator evaluator;
        private Vector last;

        Remembering(Evaluator evaluator, Vector initial) {
            this.evaluator = evaluator;
            this.last = initial;
        }

        @Override
        public Vector evaluate(Batch batch) {
            last = evaluator.evaluate(batch);
            return last;
        }
    }
}
