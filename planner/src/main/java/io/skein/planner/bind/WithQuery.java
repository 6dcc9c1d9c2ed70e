package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.CommonTable;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.WithList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One query of a WITH clause, from its syntax to its readers. While it is being bound, it may read itself. */
final class WithQuery {
    private final WithList.CommonTable syntax;
    private final String name;
    private final boolean mayRecurse;
    private final WithClause clause;
    private final RecursionTracking tracking;
    private boolean started;
    private int number;
    private @Nullable List<Field> shape;
    private @Nullable CommonTable table;
    private int selfReferences;

    /** The later queries that do not read this one. Each is searched once, however often it is read. */
    private final BitSet unrelated = new BitSet();

    WithQuery(WithList.CommonTable syntax, boolean mayRecurse, WithClause clause) {
        this.syntax = syntax;
        this.name = syntax.name().name();
        this.mayRecurse = mayRecurse;
        this.clause = clause;
        this.tracking = new RecursionTracking(syntax, clause.scope());
    }

    void bindOnce() {
        if (started) {
            return;
        }
        started = true;
        number = clause.scope().context().nextCommonTable();
        clause.begin(this);
        BoundQuery query = mayRecurse
                        && syntax.body() instanceof Query body
                        && body.body() instanceof Query.SetOperation union
                        && union.operator() == Query.SetOperator.UNION
                ? union(body, union)
                : new QueryBinder(clause.scope()).table(syntax.body());
        if (tracking.width() > 0 && selfReferences == 0) {
            throw SqlState.SYNTAX_ERROR
                    .error("WITH query is not recursive")
                    .at(syntax.name().position());
        }
        shape = Field.renamed(query.fields(), syntax.columns(), name);
        table = new CommonTable(
                number, name, query.input(), syntax.materialization(), syntax.body() instanceof Modification);
        clause.finish(table);
    }

    /** Reads it as a FROM item. Within the recursion, a star leaves out the columns of SEARCH and CYCLE. */
    FromBinder.Bound read(FromItem.@Nullable Alias alias) {
        BoundQuery rows = read();
        List<Field> fields = rows.fields();
        int own = fields.size() - (table == null ? tracking.width() : 0);
        return FromBinder.Bound.of(
                rows.input(),
                Source.of(name, fields.subList(0, own))
                        .withSystemFields(fields.subList(own, fields.size()))
                        .aliased(alias));
    }

    private BoundQuery read() {
        bindOnce();
        if (table == null && !clause.isInnermost(this)) {
            throw SqlError.unsupported("mutual recursion between WITH items");
        }
        if (shape == null) {
            throw SqlState.INVALID_RECURSION.error(
                    "recursive query \"%s\" does not have the form non-recursive-term UNION [ALL] recursive-term",
                    name);
        }
        if (syntax.body() instanceof Modification write && write.returning().isEmpty()) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("WITH query \"%s\" does not have a RETURNING clause", name);
        }
        List<String> names = Field.names(shape);
        List<Expr> values = Field.values(shape);
        List<Expr.Column> columns =
                clause.scope().variables().derive(names, Variables.typesOf(values), List.of(values));
        if (table != null) {
            return BoundQuery.of(table.read(columns), names);
        }
        if (++selfReferences > 1) {
            throw misplaced("more than once");
        }
        return BoundQuery.of(new Relational.WorkingTable(number, name, columns), names);
    }

    private BoundQuery union(Query body, Query.SetOperation union) {
        WithClause inner = body.with() == null ? null : new WithClause(body.with(), clause.scope());
        Scope scope = inner == null ? clause.scope() : inner.scope();
        QueryBinder binder = new QueryBinder(scope);
        SetOperationBinder operations = new SetOperationBinder(scope);
        BoundQuery seed = binder.bind(union.left());
        if (tracking.width() > 0) {
            BoundQuery first = seed.withKnownTypes(scope.coercions());
            seed = tracking.seed(BoundQuery.of(
                    first.project(scope.variables()),
                    Field.names(Field.renamed(first.fields(), syntax.columns(), name))));
        }
        List<Expr> standIns = Field.values(seed.fields()).stream()
                .map(value ->
                        value.type().equals(BuiltinTypes.UNKNOWN) ? new Expr.Constant(null, BuiltinTypes.TEXT) : value)
                .toList();
        shape = Field.renamed(Field.of(seed.names(), standIns), syntax.columns(), name);
        BoundQuery step = binder.bind(tracking.width() > 0 ? tracking.carrying(union.right()) : union.right());
        BoundQuery result = selfReferences == 0
                ? binder.ordered(operations.combine(union, seed, step), body)
                : recursion(body, union, seed.withKnownTypes(scope.coercions()), step, operations);
        Relational rows = result.project(scope.variables());
        return BoundQuery.of(inner == null ? rows : inner.around(rows), result.names());
    }

    private BoundQuery recursion(
            Query body, Query.SetOperation union, BoundQuery seed, BoundQuery step, SetOperationBinder binder) {
        if (!body.orderBy().isEmpty() || body.limit() != null || body.offset() != null) {
            throw SqlError.unsupported("ORDER BY, LIMIT or OFFSET in a recursive query")
                    .at(body.position());
        }
        List<SqlType> types = binder.commonTypes(union, seed, step);
        for (int column = 0; column < types.size(); column++) {
            if (!types.get(column).equals(seed.types().get(column))) {
                throw SqlState.DATATYPE_MISMATCH
                        .error(
                                "recursive query \"%s\" column %d has type %s in non-recursive term but type %s overall",
                                name, column + 1, seed.types().get(column), types.get(column))
                        .at(union.left().position());
            }
        }
        Relational next = binder.convert(step, types, "UNION");
        readsItself(next, false);
        if (tracking.width() > 0) {
            next = tracking.step(next, seed.names());
        }
        Relational recursion = new Relational.Recursion(
                binder.convert(seed, types, "UNION"),
                next,
                number,
                !union.all(),
                clause.scope().variables().derive(seed.names(), types, List.of(Field.values(seed.fields()))));
        return BoundQuery.of(recursion, seed.names());
    }

    /** Whether the working table is read in or below the node. Refuses the places where a recursion has no meaning. */
    private boolean readsItself(Relational node, boolean inSubquery) {
        if (node instanceof Relational.WorkingTable working && working.cte() == number) {
            if (inSubquery) {
                throw misplaced("within a subquery");
            }
            return true;
        }
        if (node instanceof Relational.CommonScan scan) {
            int other = scan.table().number();
            boolean reads = other > number
                    && !unrelated.get(other)
                    && readsItself(scan.table().query(), inSubquery);
            unrelated.set(other, !reads);
            return reads;
        }
        node.expressions().forEach(value -> Subquery.forEachIn(value, query -> readsItself(query, true)));
        List<Boolean> reads = node.inputs().stream()
                .map(input -> readsItself(input, inSubquery))
                .toList();
        if (node instanceof Relational.Join join
                && ((reads.get(0) && (join.kind() == FromItem.JoinKind.RIGHT || join.kind() == FromItem.JoinKind.FULL))
                        || (reads.get(1)
                                && (join.kind() == FromItem.JoinKind.LEFT || join.kind() == FromItem.JoinKind.FULL)))) {
            throw misplaced("within an outer join");
        }
        if (node instanceof Relational.SetOperation operation
                && operation.operator() != Query.SetOperator.UNION
                && (operation.all()
                        ? reads.contains(true)
                        : operation.operator() == Query.SetOperator.EXCEPT && reads.get(1))) {
            throw misplaced("within " + operation.operator());
        }
        if (node instanceof Relational.Aggregate aggregate && !aggregate.calls().isEmpty() && reads.get(0)) {
            throw misplaced("below an aggregate function");
        }
        return reads.contains(true);
    }

    private SqlError misplaced(String place) {
        return SqlState.INVALID_RECURSION
                .error("recursive reference to query \"%s\" must not appear %s", name, place)
                .at(syntax.name().position());
    }
}
