package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.SelectItem;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the columns of {@code SEARCH} and {@code CYCLE} to the two terms of a recursive query. Each is written as SQL over a term's columns. */
final class RecursionTracking {
    private final WithList.CommonTable table;
    private final WithList.@Nullable Search search;
    private final WithList.@Nullable Cycle cycle;
    private final Scope scope;
    private final List<Identifier> added = new ArrayList<>();

    RecursionTracking(WithList.CommonTable table, Scope scope) {
        this.table = table;
        this.search = table.search();
        this.cycle = table.cycle();
        this.scope = scope;
        if (search != null) {
            added.add(search.sequence());
        }
        if (cycle != null) {
            added.addAll(List.of(cycle.mark(), cycle.path()));
        }
    }

    int width() {
        return added.size();
    }

    /** The first term with the added columns. Its fields have the query's names. */
    BoundQuery seed(BoundQuery term) {
        List<String> names = Lists.concat(term.names(), Lists.map(added, Identifier::name));
        if (Set.copyOf(Lists.map(added, Identifier::name)).size() < added.size()
                || added.stream().anyMatch(name -> term.names().contains(name.name()))) {
            throw SqlState.SYNTAX_ERROR
                    .error("a column that SEARCH or CYCLE adds has a name that is already used")
                    .at(added.get(0).position());
        }
        Scope row = scope.nested().seeing(List.of(Source.of(null, term.fields())));
        List<Expr> values = new ArrayList<>(Field.values(term.fields()));
        if (search != null) {
            String keys = listed(search.columns(), term);
            values.add(bind(search.breadthFirst() ? "ROW(0::int8, " + keys + ")" : "ARRAY[ROW(" + keys + ")]", row));
        }
        if (cycle != null) {
            values.add(marks(cycle, row).get(1));
            values.add(bind("ARRAY[ROW(" + listed(cycle.columns(), term) + ")]", row));
        }
        return new BoundQuery(term.input(), Field.of(names, values));
    }

    /** The recursive term, made to pass on the added columns of the row that it reads. */
    Query carrying(Query term) {
        String reader = term.body() instanceof Query.Select select
                ? select.from().stream().flatMap(this::readers).findFirst().orElse(null)
                : null;
        if (reader == null) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "with a SEARCH or CYCLE clause, the recursive reference to WITH query \"%s\" must be at the top level of its right-hand SELECT",
                    table.name().name());
        }
        Query.Select select = (Query.Select) term.body();
        String sql = added.stream()
                .map(name -> SqlText.identifier(reader) + "." + SqlText.identifier(name.name()))
                .collect(Collectors.joining(", ", "SELECT ", ""));
        List<SelectItem> items = Lists.concat(
                select.items(), ((Query.Select) Parser.parseQuery(sql).body()).items());
        Query.Body body = new Query.Select(
                select.distinct(),
                select.distinctOn(),
                items,
                select.from(),
                select.where(),
                select.groupBy(),
                select.groupByDistinct(),
                select.having(),
                select.windows(),
                select.position());
        return new Query(
                term.with(),
                body,
                term.orderBy(),
                term.limit(),
                term.withTies(),
                term.offset(),
                term.locking(),
                term.position());
    }

    /** The recursive term with the added columns advanced, and without the rows that follow a cycle. It has the seed's types. */
    Relational step(Relational term, List<String> names) {
        BoundQuery rows = BoundQuery.of(term, names);
        Scope row = scope.nested().seeing(List.of(Source.of(null, rows.fields())));
        List<Expr> values = new ArrayList<>(term.columns().subList(0, names.size() - added.size()));
        Relational input = term;
        if (search != null) {
            String sequence = SqlText.identifier(search.sequence().name());
            String keys = listed(search.columns(), rows);
            values.add(bind(
                    (search.breadthFirst() ? "ROW((%s).f1 + 1, %s)" : "%s || ROW(%s)").formatted(sequence, keys), row));
        }
        if (cycle != null) {
            String path = SqlText.identifier(cycle.path().name());
            String keys = "ROW(" + listed(cycle.columns(), rows) + ")";
            List<Expr> marks = marks(cycle, row);
            input = new Relational.Filter(
                    term,
                    Comparisons.of(
                            Comparison.NOT_EQUAL, term.columns().get(values.size()), marks.get(0), scope.coercions()));
            values.add(new Expr.Case(
                    Lists.concat(List.of(bind(keys + " = ANY (" + path + ")", row)), marks),
                    marks.get(0).type()));
            values.add(bind(path + " || " + keys, row));
        }
        return new BoundQuery(input, Field.of(names, values)).project(scope.variables());
    }

    private Stream<String> readers(FromItem item) {
        if (item instanceof FromItem.Join join) {
            return Stream.concat(readers(join.left()), readers(join.right()));
        }
        return item instanceof FromItem.Table named
                        && named.name().schema() == null
                        && named.name().name().equals(table.name().name())
                ? Stream.of(TableBinder.aliasOf(named))
                : Stream.empty();
    }

    /** The values for a row that closes a cycle, and for any other. */
    private static List<Expr> marks(WithList.Cycle cycle, Scope row) {
        List<Expr> marks = row.bind(List.of(cycle.marked(), cycle.unmarked()));
        return row.coercions().unify(marks, CommonTypes.of(Variables.typesOf(marks), "CYCLE"), "CYCLE");
    }

    private static String listed(List<Identifier> columns, BoundQuery term) {
        NameErrors.requireDistinctColumns(Lists.map(columns, Identifier::name));
        for (Identifier column : columns) {
            if (!term.names().contains(column.name())) {
                throw SqlState.SYNTAX_ERROR
                        .error(
                                "column \"%s\" of SEARCH or CYCLE is not in the column list of the WITH query",
                                column.name())
                        .at(column.position());
            }
        }
        return columns.stream().map(column -> SqlText.identifier(column.name())).collect(Collectors.joining(", "));
    }

    private static Expr bind(String sql, Scope row) {
        return row.bind(Parser.parseExpression(sql));
    }
}
