package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Volatility;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Groups the rows of a SELECT, and rewrites the expressions that are evaluated afterwards to read the groups.
 *
 * <p>Several grouping sets take one pass: each row is repeated with each set's number, the keys outside that set
 * become NULL, and the number is one more key. An empty set yields a row even when there is no input, so it gets a
 * stand-in row, which every aggregate's filter leaves out. Where the calls allow a {@link Rollup}, it is the finest groups
 * that are repeated, and not the rows, unless {@link NestedSets} can compute the sets from one another.
 */
final class Aggregator {
    private final Scope scope;
    private final Variables variables;
    private final GroupingSets groups;
    private final Set<Expr.Column> laterSets;
    private final Map<Expr, Expr.Column> keys = new LinkedHashMap<>();
    private final Map<Expr.Column, Level.Aggregation> calls;
    private final Map<Expr, TableDefinition> determinedByKeyOf = new HashMap<>();
    private final IdentityHashMap<Expr, Expr> rewritten = new IdentityHashMap<>();
    private final Expr.Column setNumber;

    Aggregator(Scope scope, GroupingSets groups, Set<Expr.Column> laterSets) {
        this.scope = scope;
        this.variables = scope.variables();
        this.groups = groups;
        this.laterSets = laterSets;
        this.calls = new LinkedHashMap<>(scope.level().aggregates().all());
        this.setNumber = variables.create("grouping set", BuiltinTypes.INTEGER);
    }

    /** An argument that may raise an error is not computed for the rows that the filter leaves out. */
    static Expr guarded(Expr argument, Expr filter) {
        return filter.equals(Expr.Constant.TRUE) || !Variables.mayFail(argument) || Variables.isVolatile(filter)
                ? argument
                : Operands.onlyIf(filter, argument);
    }

    Relational aggregate(Relational input) {
        ProjectionBuilder computed = new ProjectionBuilder(variables, withVolatileFilters(input));
        groups.keys().forEach(key -> keys.put(key, computed.add(key)));
        addDependentColumns();
        calls.values().forEach(this::checkDirectArguments);
        calls.replaceAll((result, call) -> onVariables(call, computed));
        if (groups.isPlain()) {
            return plain(computed.build());
        }
        if (!calls.values().stream().allMatch(Rollup::serves)) {
            return inSets(computed.build(), calls, Map.of());
        }
        Rollup rollup = new Rollup(scope, calls);
        Relational finest = byAllKeys(computed.build(), rollup.fine());
        return NestedSets.suits(groups, finest)
                ? nested(finest, rollup)
                : inSets(finest, rollup.coarse(), rollup.results());
    }

    private Relational nested(Relational finest, Rollup rollup) {
        NestedSets sets = new NestedSets(scope, List.copyOf(keys.values()), rollup, finest);
        ProjectionBuilder result = new ProjectionBuilder(variables, sets.union(groups.sets(), setNumber));
        keys.values().forEach(result::add);
        rollup.results().forEach(result::define);
        return withGroupings(result);
    }

    private Relational withGroupings(ProjectionBuilder result) {
        scope.level().groupings().all().forEach((variable, arguments) -> result.define(variable, mask(arguments)));
        return result.build();
    }

    /** A volatile filter cannot be repeated as the guard of its arguments, so it is computed before them. */
    private Relational withVolatileFilters(Relational input) {
        ProjectionBuilder filters = ProjectionBuilder.extending(variables, input);
        calls.replaceAll((result, call) -> Variables.isVolatile(call.filter())
                ? new Level.Aggregation(
                        call.function(), call.arguments(), call.distinct(), filters.add(call.filter()), call.order())
                : call);
        return filters.build();
    }

    /** Grouping by a table's primary key determines its other columns, which are carried along under their own variables. */
    private void addDependentColumns() {
        for (Relational.Scan scan : scope.level().scans()) {
            TableDefinition table = scan.table();
            boolean determined = table.primaryKey()
                    .filter(index -> !index.traits().deferral().isDeferrable())
                    .map(index -> index.keys().stream()
                            .map(key -> scan.columns().get(table.positionOf(key.column())))
                            .allMatch(groups::isInEverySet))
                    .orElse(false);
            if (!determined) {
                continue;
            }
            Set<Expr.Column> columns = Variables.readBy(List.of(scope.level().presenceOf(List.copyOf(scan.columns()))));
            columns.addAll(scan.columns());
            for (Expr.Column column : columns) {
                if (scope.context().isReferenced(column) && !keys.containsKey(column)) {
                    determinedByKeyOf.put(column, table);
                    AggregateFunction any = Overloads.aggregate("any_value", column.type());
                    calls.put(
                            column, new Level.Aggregation(any, List.of(column), false, Expr.Constant.TRUE, List.of()));
                }
            }
        }
    }

    private void checkDirectArguments(Level.Aggregation call) {
        if (call.function().has(FunctionProperty.ORDERED_SET)) {
            call.arguments().subList(0, call.arguments().size() - 1).forEach(this::grouped);
        }
    }

    private static Level.Aggregation onVariables(Level.Aggregation call, ProjectionBuilder rows) {
        UnaryOperator<Expr> column = value -> rows.add(guarded(value, call.filter()));
        return new Level.Aggregation(
                call.function(),
                call.arguments().stream().map(column).toList(),
                call.distinct(),
                call.filter().equals(Expr.Constant.TRUE) ? Expr.Constant.TRUE : rows.add(call.filter()),
                call.order().stream().map(key -> key.map(column)).toList());
    }

    private Relational byAllKeys(Relational input, Map<Expr.Column, Level.Aggregation> wanted) {
        ProjectionBuilder rows = new ProjectionBuilder(variables, input);
        keys.values().forEach(rows::add);
        return group(rows, wanted, Expr.Constant.TRUE);
    }

    private Relational plain(Relational input) {
        return withGroupings(ProjectionBuilder.extending(variables, byAllKeys(input, calls)));
    }

    /** @param derived the results that are not those of the wanted calls themselves */
    private Relational inSets(
            Relational input, Map<Expr.Column, Level.Aggregation> wanted, Map<Expr.Column, Expr> derived) {
        List<List<Expr>> numbers = IntStream.range(0, groups.sets().size())
                .mapToObj(set -> List.of(Literals.integer(set)))
                .toList();
        Relational repeated = new Relational.Join(
                FromItem.JoinKind.INNER, input, new Relational.Values(numbers, List.of(setNumber)), Expr.Constant.TRUE);
        Expr real = Expr.Constant.TRUE;
        if (groups.sets().stream().anyMatch(BitSet::isEmpty)) {
            repeated = withStandIns(repeated);
            real = repeated.columns().get(repeated.columns().size() - 1);
        }
        ProjectionBuilder rows = new ProjectionBuilder(variables, repeated);
        rows.add(setNumber);
        Map<Expr.Column, Expr.Column> nulled = new LinkedHashMap<>();
        keys.forEach((key, variable) ->
                nulled.put(variable, rows.addAnew(nulledKey(key, variable), variables.nameOf(variable))));
        ProjectionBuilder result = new ProjectionBuilder(variables, group(rows, wanted, real));
        nulled.forEach(result::define);
        derived.forEach(result::define);
        calls.keySet().stream().filter(wanted::containsKey).forEach(result::add);
        return withGroupings(result);
    }

    private Expr nulledKey(Expr key, Expr.Column variable) {
        if (groups.isInEverySet(key)) {
            return variable;
        }
        int place = groups.keys().indexOf(key);
        Expr member = new Expr.In(setNumber, groups.numbers(set -> set.get(place)));
        return Operands.onlyIf(member, variable);
    }

    /** Adds a row for each empty set, and a last column that is false in just those rows. */
    private Relational withStandIns(Relational input) {
        ProjectionBuilder marked = ProjectionBuilder.extending(variables, input);
        marked.addAnew(Expr.Constant.TRUE, "present");
        List<List<Expr>> standIns = new ArrayList<>();
        for (Object number : groups.numbers(BitSet::isEmpty)) {
            List<Expr> row = new ArrayList<>();
            input.columns()
                    .forEach(column ->
                            row.add(new Expr.Constant(column.equals(setNumber) ? number : null, column.type())));
            row.add(Expr.Constant.FALSE);
            standIns.add(row);
        }
        List<Expr.Column> columns = marked.columns();
        return new Relational.SetOperation(
                Query.SetOperator.UNION, true, marked.build(), new Relational.Values(standIns, columns), columns);
    }

    /** Groups by the columns that the projection has so far. */
    private static Relational group(ProjectionBuilder rows, Map<Expr.Column, Level.Aggregation> calls, Expr real) {
        int keyCount = rows.columns().size();
        List<AggregateCall> positional = new ArrayList<>();
        calls.forEach((result, call) -> {
            List<Integer> arguments =
                    call.arguments().stream().map(rows::positionOf).toList();
            List<Expr> conditions = Lists.concat(real.conjuncts(), call.filter().conjuncts());
            // Calcite takes only a filter that is never NULL.
            Expr passes = new Expr.Compare(Comparison.NOT_DISTINCT, Expr.all(conditions), Expr.Constant.TRUE);
            int filter = conditions.isEmpty() ? AggregateCall.NO_FILTER : rows.positionOf(passes);
            positional.add(new AggregateCall(
                    call.function(),
                    Variables.typesOf(call.arguments()),
                    arguments,
                    call.distinct(),
                    filter,
                    call.order().stream().map(key -> key.positionIn(rows)).toList(),
                    result.type()));
        });
        return new Relational.Aggregate(rows.build(), keyCount, positional, List.copyOf(calls.keySet()));
    }

    /** The value of {@code GROUPING}: a bit for each argument, set where the row's set leaves it out. */
    private Expr mask(List<Expr> arguments) {
        for (Expr argument : arguments) {
            if (!keys.containsKey(argument)) {
                throw SqlState.GROUPING_ERROR
                        .error("arguments to GROUPING must be grouping expressions of the associated query level")
                        .at(scope.context().positions().of(argument));
            }
        }
        List<Expr> branches = new ArrayList<>();
        for (int set = 0; set < groups.sets().size(); set++) {
            long mask = 0;
            for (Expr argument : arguments) {
                mask = 2 * mask + (groups.sets().get(set).get(groups.keys().indexOf(argument)) ? 0 : 1);
            }
            if (mask != 0) {
                branches.add(new Expr.Compare(Comparison.EQUAL, setNumber, Literals.integer(set)));
                branches.add(Literals.integer(mask));
            }
        }
        branches.add(Literals.integer(0));
        return branches.size() == 1 ? branches.get(0) : new Expr.Case(branches, BuiltinTypes.INTEGER);
    }

    /** The expression over the groups. One object stays one, so that a volatile column and its key stay the same. */
    Expr grouped(Expr expression) {
        return rewritten.computeIfAbsent(
                expression, whole -> !groups.isPlain() && groups.hasKey(whole) ? keys.get(whole) : rewrite(whole));
    }

    private Expr rewrite(Expr expression) {
        if (expression instanceof Expr.Constant) {
            return expression;
        }
        Expr.Column key = keys.get(expression);
        if (key != null) {
            return isConstant(expression) ? expression : key;
        }
        if (expression instanceof Expr.Column variable && !isAvailable(variable)) {
            throw SqlState.GROUPING_ERROR
                    .error(
                            "column \"%s\" must appear in the GROUP BY clause or be used in an aggregate function",
                            variables.nameOf(variable))
                    .at(scope.context().positions().of(variable));
        }
        TableDefinition keyed = expression instanceof Expr.Column ? determinedByKeyOf.get(expression) : null;
        if (keyed != null) {
            scope.namespace().noteKeyOf(keyed);
        }
        return Operands.map(expression, Subquery.of(expression) == null ? this::rewriteOperand : this::rewrite);
    }

    /** As in PostgreSQL, such a key is NULL outside its sets only where it stands alone. */
    private static boolean isConstant(Expr key) {
        return key.volatility() == Volatility.IMMUTABLE
                && Variables.readBy(List.of(key)).isEmpty()
                && !Subquery.occursIn(key);
    }

    /** A varchar is an operand as it is, where a key that casts it to text has renamed it. */
    private Expr rewriteOperand(Expr operand) {
        Expr.Column key = operand.type().kind() == TypeKind.VARCHAR && !keys.containsKey(operand)
                ? keys.get(Operands.relabel(operand, BuiltinTypes.TEXT))
                : null;
        return key == null || operand instanceof Expr.Constant ? rewrite(operand) : key;
    }

    private boolean isAvailable(Expr.Column variable) {
        Level level = scope.level();
        return !level.owns(variable)
                || calls.containsKey(variable)
                || level.groupings().occurIn(variable)
                || level.windows().occurIn(variable)
                || laterSets.contains(variable);
    }
}
