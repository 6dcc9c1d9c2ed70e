package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The input of an UPDATE, a DELETE or an upsert, and the expressions that the write evaluates over it.
 *
 * <p>The write evaluates them again when another transaction has changed the row meanwhile, but it cannot run a
 * subquery. So each subquery is a column of the input, beside copies of the row's columns that it read, and the
 * statement fails with a serialization error if one of those has changed.
 */
final class ChangedRows {
    /** It is one object, so that equal expressions stay equal. */
    private static final Supplier<SqlError> CONFLICT = ChangedRows::conflict;

    private final Scope scope;
    private final List<Expr.Column> row;
    private final ProjectionBuilder input;
    private final Map<Expr.Column, Expr.Column> copies = new HashMap<>();

    /** The input has the leading columns and then the row's. */
    ChangedRows(Scope scope, Relational matches, List<Expr.Column> leading, List<Expr.Column> row) {
        this.scope = scope;
        this.row = row;
        this.input = new ProjectionBuilder(scope.variables(), matches);
        leading.forEach(input::add);
        row.forEach(input::add);
    }

    void carry(Expr.Column variable) {
        input.add(variable);
    }

    /** Carries a variable, and returns its position. */
    int positionOf(Expr.Column variable) {
        return input.positionOf(variable);
    }

    Relational build() {
        return input.build();
    }

    /** The input less the row's columns at some positions. The expressions still count those. */
    Relational buildWithout(Set<Integer> omitted) {
        return input.buildWithout(omitted.stream().map(row::get).collect(Collectors.toSet()));
    }

    /** A value to assign, by position over the input. */
    Expr value(Expr value) {
        return byPosition(withoutSubqueries(value, UnaryOperator.identity()));
    }

    /**
     * Assignments by position over the input. A subquery that uses the session must run in its turn among the other
     * calls, so then all values that make such calls are columns of the input.
     *
     * @param reached what is true of the input's rows that are going to be changed
     */
    List<TableWrite.Assignment> assignments(List<TableWrite.Assignment> assignments, Expr reached) {
        List<Expr> values =
                assignments.stream().map(TableWrite.Assignment::value).toList();
        boolean inInput = values.stream().anyMatch(Subquery::usesSessionIn);
        IdentityHashMap<Expr, Expr> shared = sharedSubqueries(values, reached);
        List<TableWrite.Assignment> result = new ArrayList<>();
        for (TableWrite.Assignment assignment : assignments) {
            Expr value = assignment.value();
            if (Subquery.in(value).stream().anyMatch(shared::containsKey)) {
                value = value(Subquery.replace(value, subquery -> shared.getOrDefault(subquery, subquery)));
            } else if (inInput && value.volatility().isAtLeast(Volatility.SESSION)) {
                value = valueInInput(value, reached);
            } else {
                value = value(value);
            }
            result.add(new TableWrite.Assignment(assignment.column(), value));
        }
        return result;
    }

    /** Gives one column of the input to each subquery that uses the session and sets several columns of the row. */
    private IdentityHashMap<Expr, Expr> sharedSubqueries(List<Expr> values, Expr reached) {
        Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        IdentityHashMap<Expr, Expr> shared = new IdentityHashMap<>();
        for (Expr subquery :
                values.stream().map(Subquery::in).flatMap(List::stream).toList()) {
            if (!seen.add(subquery) && Subquery.usesSessionIn(subquery)) {
                shared.computeIfAbsent(subquery, key -> computedInInput(key, reached));
            }
        }
        return shared;
    }

    /** A value that the input computes, but only for the rows that are going to be asked for it. */
    Expr valueInInput(Expr value, Expr reached) {
        return byPosition(computedInInput(value, reached));
    }

    private Expr computedInInput(Expr value, Expr reached) {
        Expr guarded = Operands.onlyIf(reached, value);
        Expr wasReached = input.add(new Expr.Compare(Comparison.NOT_DISTINCT, reached, Expr.Constant.TRUE));
        return ifUnchanged(guarded, orConflict(wasReached, input.add(guarded)));
    }

    /** What must be tested of a newer version of a row that met this condition. */
    Expr recheck(Expr condition) {
        return recheck(condition, List.of());
    }

    /** @param settled conditions that cannot be tested again, so that the columns which they read must not have changed */
    Expr recheck(Expr condition, List<Expr> settled) {
        List<Expr> tests = new ArrayList<>();
        List<Expr> trusted = new ArrayList<>(settled);
        conjuncts(condition)
                .filter(conjunct -> !rowColumnsOf(conjunct).isEmpty())
                .forEach(conjunct -> (hasSubqueryOnRow(conjunct) || Subquery.usesSessionIn(conjunct) ? trusted : tests)
                        .add(conjunct));
        tests.replaceAll(test -> withoutSubqueries(test, UnaryOperator.identity()));
        tests.add(ifUnchanged(Expr.all(trusted), Expr.Constant.TRUE));
        tests.remove(Expr.Constant.TRUE);
        return byPosition(Expr.all(tests));
    }

    private static Stream<Expr> conjuncts(Expr condition) {
        return condition instanceof Expr.And
                ? condition.operands().stream().flatMap(ChangedRows::conjuncts)
                : Stream.of(condition);
    }

    private boolean hasSubqueryOnRow(Expr expression) {
        return Subquery.in(expression).stream()
                .anyMatch(subquery -> !rowColumnsOf(subquery).isEmpty());
    }

    private List<Expr.Column> rowColumnsOf(Expr expression) {
        return Variables.readBy(List.of(expression)).stream()
                .filter(row::contains)
                .toList();
    }

    /** The guard keeps a subquery from running for the rows that a CASE or a COALESCE around it would not ask about. */
    private Expr withoutSubqueries(Expr expression, UnaryOperator<Expr> guard) {
        if (!Subquery.occursIn(expression)) {
            return expression;
        }
        if (Subquery.of(expression) != null) {
            Expr guarded = guard.apply(expression);
            return ifUnchanged(guarded, input.add(guarded));
        }
        List<Expr> operands = IntStream.range(0, expression.operands().size())
                .mapToObj(at -> withoutSubqueries(
                        expression.operands().get(at), subquery -> guard.apply(ifReached(expression, at, subquery))))
                .toList();
        return Operands.replace(expression, operands);
    }

    /** The value where the operand at this place is evaluated, and NULL elsewhere. */
    private static Expr ifReached(Expr parent, int at, Expr value) {
        List<Expr> before = parent.operands().subList(0, at);
        boolean conditional = parent instanceof Expr.Case || parent instanceof Expr.Coalesce;
        if (!conditional || at == 0 || before.stream().anyMatch(Variables::isVolatile)) {
            return value;
        }
        Expr none = new Expr.Constant(null, value.type());
        if (parent instanceof Expr.Coalesce) {
            Expr open = Expr.all(before.stream().<Expr>map(Expr.IsNull::new).toList());
            return Operands.onlyIf(open, value);
        }
        List<Expr> branches = new ArrayList<>();
        for (int operand = 0; operand < at; operand++) {
            branches.add(operand % 2 == 0 ? before.get(operand) : none);
        }
        branches.addAll(at % 2 == 0 ? List.of(value) : List.of(value, none));
        return new Expr.Case(branches, value.type());
    }

    /** The result, as long as the columns of the row that went into it are as they were. */
    private Expr ifUnchanged(Expr computed, Expr result) {
        List<Expr> same = new ArrayList<>();
        for (Expr.Column column : rowColumnsOf(computed)) {
            Expr.Column copy = copies.computeIfAbsent(
                    column, key -> input.addAnew(key, scope.variables().nameOf(key)));
            same.add(new Expr.Compare(Comparison.NOT_DISTINCT, comparable(column), comparable(copy)));
        }
        return same.isEmpty() ? result : orConflict(Expr.all(same), result);
    }

    private static Expr orConflict(Expr required, Expr result) {
        return new Expr.Case(List.of(required, result, raising(CONFLICT, result.type())), result.type());
    }

    /** An expression that fails wherever it is evaluated. */
    static Expr raising(Supplier<SqlError> error, SqlType type) {
        ScalarFunction failing = new ScalarFunction(
                Signature.of("failure", TypePattern.Polymorphic.ANY),
                Volatility.VOLATILE,
                false,
                false,
                site -> (arguments, count, result) -> {
                    throw error.get();
                });
        return new Expr.Call(failing, List.of(), type);
    }

    private Expr comparable(Expr column) {
        return column.type().isComparable() ? column : scope.coercions().cast(column, BuiltinTypes.TEXT);
    }

    private Expr byPosition(Expr expression) {
        return Operands.substitute(
                expression, variable -> new Expr.Column(input.positionOf(variable), variable.type()));
    }

    private static SqlError conflict() {
        return SqlState.SERIALIZATION_FAILURE.error(
                "could not serialize access due to concurrent update of a column that a subquery or an outer join reads");
    }
}
