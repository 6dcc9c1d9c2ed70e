package io.skein.planner.shape;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.TypeKind;
import io.skein.planner.bind.bound.CommonTable;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.logical.rewrite.Simplifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Copies a query with parameters in place of constants. All that could be lifted are numbered, whether they are or not. */
final class ConstantLifter {
    /** A longer list is better searched as a set of constants. */
    private static final int LONGEST_LIST = 32;

    /** Shapes are kept and compared, so they must be small. What occurs twice counts twice, as it is walked twice. */
    private static final int MOST_PARTS = 2000;

    private final Simplifier simplifier;
    private final IntPredicate chosen;
    private final List<Expr.Constant> constants = new ArrayList<>();
    private final Map<Integer, Copy> commonTables = new HashMap<>();
    private final Set<Expr> hiddenColumns = new HashSet<>();
    private int parts;
    private boolean refused;

    private record Copy(CommonTable table, int parts) {}

    /** @param chosen which constants to lift, by number */
    ConstantLifter(Simplifier simplifier, IntPredicate chosen) {
        this.simplifier = simplifier;
        this.chosen = chosen;
    }

    /** The copy, or null if the query has no shape. It throws the error of a constant that fails. */
    @Nullable
    Relational lift(Relational query) {
        Relational lifted = node(query);
        return refused || parts > MOST_PARTS ? null : lifted;
    }

    List<Expr.Constant> constants() {
        return constants;
    }

    /** How many nodes, columns and terms the query has. */
    int parts() {
        return parts;
    }

    private Relational node(Relational node) {
        parts += 1 + node.columns().size();
        // What is read from these depends on the constants while the query is planned.
        refused |= node instanceof Relational.External
                || (node instanceof Relational.Scan scan && scan.table().isPartitioned());
        refused |= node instanceof Relational.Write;
        if (node instanceof Relational.Scan scan) {
            hiddenColumns.addAll(scan.columns()
                    .subList(
                            scan.table().visibleColumns().size(),
                            scan.table().columns().size()));
        }
        if (refused || parts > MOST_PARTS) {
            return node;
        }
        if (node instanceof Relational.Unary unary) {
            return unary(unary, node(unary.input()));
        }
        if (node instanceof Relational.Join join) {
            return new Relational.Join(join.kind(), node(join.left()), node(join.right()), folded(join.condition()));
        }
        if (node instanceof Relational.SetOperation set) {
            return new Relational.SetOperation(
                    set.operator(), set.all(), node(set.left()), node(set.right()), set.columns());
        }
        if (node instanceof Relational.CommonScan scan) {
            return new Relational.CommonScan(table(scan.table()), scan.columns());
        }
        return kept(node);
    }

    private Relational unary(Relational.Unary node, Relational input) {
        if (node instanceof Relational.Filter filter) {
            return new Relational.Filter(input, folded(filter.condition()));
        }
        if (node instanceof Relational.Project project) {
            return new Relational.Project(
                    input, project.expressions().stream().map(this::folded).toList(), project.columns());
        }
        if (node instanceof Relational.Aggregate groups) {
            return new Relational.Aggregate(input, groups.keyCount(), groups.calls(), groups.results());
        }
        if (node instanceof Relational.Window window) {
            return new Relational.Window(input, window.calls(), window.results());
        }
        if (node instanceof Relational.ProjectSet set) {
            return new Relational.ProjectSet(input, set.calls(), set.ordinality(), set.results());
        }
        if (node instanceof Relational.Sort sort) {
            return new Relational.Sort(input, sort.keys(), sort.offset(), sort.count(), sort.withTies());
        }
        if (node instanceof Relational.DistinctOn distinct) {
            return new Relational.DistinctOn(input, distinct.keys(), distinct.keyCount());
        }
        return new Relational.With(input, table(((Relational.With) node).table()));
    }

    /** Rows of VALUES and recursions keep their constants, and must be fit for a shape all the same. */
    private Relational kept(Relational node) {
        ConstantLifter inspector = new ConstantLifter(simplifier, number -> false);
        node.inputs().forEach(inspector::node);
        node.expressions().forEach(inspector::term);
        parts += inspector.parts;
        refused |= inspector.refused;
        return node;
    }

    private CommonTable table(CommonTable original) {
        Copy copy = commonTables.get(original.number());
        if (copy != null) {
            parts += copy.parts();
            return copy.table();
        }
        int before = parts;
        CommonTable table = original.withQuery(node(original.query()));
        commonTables.put(original.number(), new Copy(table, parts - before));
        return table;
    }

    private Expr folded(Expr expr) {
        return term(simplifier.simplify(expr));
    }

    private Expr term(Expr original) {
        // The binder has chosen such a column because of the constants.
        refused |= original instanceof Expr.Column && hiddenColumns.contains(original);
        int before = ++parts;
        Expr expr = Operands.map(original, this::term);
        if (parts > MOST_PARTS) {
            return original;
        }
        Subquery subquery = Subquery.of(expr);
        if (subquery != null) {
            return Subquery.withQuery((Expr.Call) expr, node(subquery.query()));
        }
        if (expr instanceof Expr.In in) {
            return list(in, parts - before);
        }
        boolean isTest = expr instanceof Expr.Compare
                || (expr instanceof Expr.Call call && call.function().has(FunctionProperty.LIKE));
        if (isTest && expr.operands().get(1) instanceof Expr.Constant constant && isPlain(constant)) {
            return Operands.replace(expr, List.of(expr.operands().get(0), number(constant)));
        }
        return expr;
    }

    /** A list becomes a comparison with each item, which repeats its operand. */
    private Expr list(Expr.In in, int operandParts) {
        parts += in.values().size();
        Expr operand = in.operand();
        List<Expr.Constant> items = in.values().stream()
                .map(value -> new Expr.Constant(value, operand.type().withoutModifiers()))
                .toList();
        if (items.size() > LONGEST_LIST
                || !items.stream().allMatch(ConstantLifter::isPlain)
                || operand.columns().isEmpty()
                || Variables.isVolatile(operand)
                || Subquery.occursIn(operand)) {
            return in;
        }
        List<Expr> values = items.stream().map(this::number).toList();
        if (values.equals(items)) {
            return in;
        }
        parts += (values.size() - 1) * operandParts;
        List<Expr> tests = values.stream()
                .<Expr>map(value -> new Expr.Compare(Comparison.EQUAL, operand, value))
                .toList();
        return tests.size() == 1 ? tests.get(0) : new Expr.Or(tests);
    }

    private Expr number(Expr.Constant constant) {
        int slot = constants.size();
        constants.add(constant);
        return chosen.test(slot) ? new Expr.Parameter(slot, constant.type()) : constant;
    }

    /** Rules draw conclusions from NULL, TRUE and FALSE. */
    private static boolean isPlain(Expr.Constant constant) {
        return constant.value() != null && constant.type().kind() != TypeKind.BOOLEAN;
    }
}
