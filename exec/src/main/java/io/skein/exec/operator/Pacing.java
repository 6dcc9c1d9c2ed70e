package io.skein.exec.operator;

import io.skein.core.expr.Expr;
import io.skein.core.expr.StatefulCalls;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.RowExpressions;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Decides which nodes of a plan take one row at a time.
 *
 * <p>PostgreSQL takes each row through the whole plan before it starts the next. A batch instead goes through one call
 * after another, and may hold rows that nothing will read. Stateful functions such as {@code nextval} can tell the two
 * apart if the plan calls them in several places, or below a node that may stop reading. Then the nodes that call them
 * are paced, and so are those above, up to the first that reads all its input before it yields a row. All other nodes
 * keep their batches, as do those that workers share.
 */
final class Pacing {
    static final Pacing NONE = new Pacing();

    /**
     * A statement that fails has advanced a sequence for the whole batch, where PostgreSQL stops at the failing row. So
     * that small statements leave the same gaps, even a lone call gets its first rows singly.
     */
    private static final int FIRST_ROWS = 100;

    /** The nodes whose results depend on when they are evaluated. */
    private final Set<Plan> callers = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Plan> paced = Collections.newSetFromMap(new IdentityHashMap<>());

    /** For a node, how many of its first rows its reader takes singly. */
    private final IdentityHashMap<Plan, Long> singleRows = new IdentityHashMap<>();

    private final BitSet ctesWithCallers = new BitSet();
    private final BitSet ctesReadInPart = new BitSet();
    private boolean interleaved;

    private Pacing() {}

    static Pacing of(Plan root) {
        if (!root.contains(node -> callsOf(node).exist())) {
            return NONE;
        }
        Pacing pacing = new Pacing();
        pacing.findCallers(root, root.contains(node -> callsOf(node).volatility() == Volatility.DISRUPTIVE));
        pacing.visit(root, false);
        // Nothing reads the rows of the outermost write before it has ended.
        if (root.isWrite()) {
            pacing.paced.remove(root);
        }
        return pacing;
    }

    /** Whether the node is to compute no row before that is asked for. */
    boolean paces(Plan node) {
        return paced.contains(node);
    }

    boolean hasCallers(Plan tree) {
        return !callers.isEmpty()
                && tree.contains(node -> callers.contains(node)
                        || (node instanceof Plan.CteScan scan && ctesWithCallers.get(scan.cte())));
    }

    /** The node's operator, as its reader is to see it. */
    Operator forReader(Plan node, Operator operator) {
        Long rows = singleRows.get(node);
        if (rows != null) {
            return new SingleRowsOperator(operator, node.types(), rows);
        }
        // A reader's hints would drop rows before the calls are made for them.
        return callers.contains(node) ? Operator.of(operator::next, operator::close) : operator;
    }

    private static StatefulCalls callsOf(Plan node) {
        return StatefulCalls.in(RowExpressions.of(node));
    }

    private void findCallers(Plan node, boolean disrupted) {
        List<Expr> expressions = RowExpressions.of(node);
        StatefulCalls calls = StatefulCalls.in(expressions);
        boolean isCaller = calls.exist()
                || (disrupted && expressions.stream().anyMatch(value -> value.volatility() != Volatility.IMMUTABLE));
        if (isCaller && !node.output().partial()) {
            callers.add(node);
            // A projection interleaves its own calls.
            interleaved |= callers.size() > 1 || (calls.interleave() && !(node instanceof Plan.Project));
        }
        node.inputs().forEach(input -> findCallers(input, disrupted));
    }

    /** Returns whether the node is paced. */
    private boolean visit(Plan node, boolean readInPart) {
        boolean observable = interleaved || readInPart;
        boolean isPaced = visitInputs(node, readInPart) || (observable && callers.contains(node));
        if (node instanceof Plan.CteScan scan && ctesWithCallers.get(scan.cte())) {
            ctesReadInPart.set(scan.cte(), readInPart || ctesReadInPart.get(scan.cte()));
            isPaced = observable;
        }
        if (isPaced) {
            paced.add(node);
            streamedInputs(node).forEach(input -> singleRows.put(input, Long.MAX_VALUE));
        } else if (node instanceof Plan.Unary unary
                && callsOf(node).volatility().isAtLeast(Volatility.SESSION)
                && !(unary.input() instanceof Plan.Values values
                        && values.rows().size() == 1)) {
            singleRows.put(unary.input(), (long) FIRST_ROWS);
        }
        return isPaced;
    }

    /** Returns whether the node passes on the rows of a paced input as they come. */
    @SuppressWarnings("ReferenceEquality") // Two inputs may be alike.
    private boolean visitInputs(Plan node, boolean readInPart) {
        if (node instanceof Plan.With with) {
            ctesWithCallers.set(with.cte(), hasCallers(with.query()));
            boolean isPaced = visit(with.input(), readInPart);
            visit(with.query(), ctesReadInPart.get(with.cte()) && !with.query().isWrite());
            return isPaced;
        }
        List<Plan> streamed = streamedInputs(node);
        boolean anyPaced = false;
        for (Plan input : node.inputs()) {
            boolean streams = streamed.size() > 1 || (streamed.size() == 1 && streamed.get(0) == input);
            boolean stops = readInPart
                    || mayStopReading(node)
                    || (node instanceof Plan.Correlate join
                            && join.right() == input
                            && join.kind().testsLeft());
            anyPaced |= visit(input, streams && stops) && streams;
        }
        return anyPaced;
    }

    /** The inputs that a node reads only as far as its next row needs: none, one or all. */
    private static List<Plan> streamedInputs(Plan node) {
        if (node instanceof Plan.Sort
                || node instanceof Plan.Gather
                || node instanceof Plan.GatherMerge
                || node.output().partial()
                || (node instanceof Plan.Aggregate aggregate && !aggregate.sorted())) {
            return List.of();
        }
        if (node instanceof Plan.HashJoin join) {
            return List.of(join.left());
        }
        if (node instanceof Plan.InitPlan init) {
            return List.of(init.input());
        }
        return node instanceof Plan.With with ? List.of(with.input()) : node.inputs();
    }

    private static boolean mayStopReading(Plan node) {
        return node instanceof Plan.Limit || node instanceof Plan.MergeJoin || node instanceof Plan.LockRows;
    }
}
