package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.GroupByItem;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.SelectItem;
import java.util.List;
import java.util.Set;

/** One SELECT, from its list of items to its WINDOW clause. */
final class SelectGrammar {
    /** A select list may be empty. */
    private static final Set<String> AFTER_ITEMS =
            Keywords.words(") into from where group having window union intersect except order limit offset fetch for");

    private SelectGrammar() {}

    static Query.Select select(Tokens in) {
        int position = in.position();
        in.expect("select");
        boolean distinct = !in.accept("all") && in.accept("distinct");
        List<Expression> distinctOn =
                distinct && in.accept("on") ? in.parenthesizedList(ExpressionGrammar::expression) : List.of();
        boolean empty = !distinct && (in.atEndOfStatement() || in.peek().isAnyOf(AFTER_ITEMS));
        List<SelectItem> items = empty ? List.of() : in.list(SelectGrammar::item);
        if (in.at("into")) {
            in.noteInto(DefinitionGrammar::into);
        }
        List<FromItem> from = FromGrammar.after(in, "from");
        Expression where = ExpressionGrammar.after(in, "where");
        List<GroupByItem> groupBy = List.of();
        boolean groupByDistinct = false;
        if (in.accept("group")) {
            in.expect("by");
            groupByDistinct = !in.accept("all") && in.accept("distinct");
            groupBy = in.list(SelectGrammar::grouping);
        }
        return new Query.Select(
                distinct && distinctOn.isEmpty(),
                distinctOn,
                items,
                from,
                where,
                groupBy,
                groupByDistinct,
                ExpressionGrammar.after(in, "having"),
                in.accept("window") ? in.list(WindowGrammar::named) : List.of(),
                position);
    }

    /** {@code TABLE t}. */
    static Query.Select table(Tokens in) {
        int position = in.next().start();
        List<SelectItem> star = List.of(new SelectItem(new Expression.Star(List.of(), position), null));
        List<FromItem> from = List.of(FromGrammar.relation(in));
        return new Query.Select(false, List.of(), star, from, null, List.of(), false, null, List.of(), position);
    }

    static SelectItem item(Tokens in) {
        if (in.at("*")) {
            return new SelectItem(new Expression.Star(List.of(), in.next().start()), null);
        }
        Expression expression = ExpressionGrammar.beforeLabel(in);
        return new SelectItem(expression, in.accept("as") || Keywords.isBareLabel(in.peek()) ? in.label() : null);
    }

    private static GroupByItem grouping(Tokens in) {
        int position = in.position();
        if (in.accept("grouping", "sets")) {
            return new GroupByItem.Sets(in.parenthesizedList(SelectGrammar::grouping));
        }
        if (in.peek(1).is("(") && in.accept("rollup")) {
            return new GroupByItem.Rollup(in.parenthesizedList(SelectGrammar::keys));
        }
        if (in.peek(1).is("(") && in.accept("cube")) {
            return new GroupByItem.Cube(in.parenthesizedList(SelectGrammar::keys), position);
        }
        return in.accept("(", ")") ? new GroupByItem.Keys(List.of()) : keys(in);
    }

    private static GroupByItem.Keys keys(Tokens in) {
        boolean parenthesized = in.at("(");
        Expression expression = ExpressionGrammar.expression(in);
        return new GroupByItem.Keys(
                parenthesized && expression instanceof Expression.Row row ? row.fields() : List.of(expression));
    }
}
