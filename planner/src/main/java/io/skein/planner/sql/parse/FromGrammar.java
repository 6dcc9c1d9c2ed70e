package io.skein.planner.sql.parse;

import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.FromItem.Alias;
import io.skein.planner.sql.syntax.FromItem.Join;
import io.skein.planner.sql.syntax.FromItem.JoinKind;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The items of FROM, and joins between them. */
final class FromGrammar {
    private static final Set<String> JOIN_WORDS = Keywords.words("join cross natural inner left right full");

    private FromGrammar() {}

    /** The items that follow the keyword, if that comes next. */
    static List<FromItem> after(Tokens in, String keyword) {
        return in.accept(keyword) ? in.list(FromGrammar::item) : List.of();
    }

    /** A table's name, without an alias. */
    static FromItem.Table relation(Tokens in) {
        boolean only = in.accept("only");
        WrittenName name = only && in.at("(") ? in.parenthesized(Tokens::qualifiedName) : in.qualifiedName();
        in.accept("*");
        return new FromItem.Table(name, only, null);
    }

    static FromItem item(Tokens in) {
        int level = in.descend();
        FromItem item = primary(in);
        while (in.peek().isAnyOf(JOIN_WORDS)) {
            in.descend();
            item = join(in, item);
        }
        in.ascendTo(level);
        return item;
    }

    private static FromItem join(Tokens in, FromItem left) {
        int position = in.position();
        if (in.accept("cross")) {
            in.expect("join");
            return new Join(JoinKind.INNER, left, primary(in), new FromItem.Cross(), null, position);
        }
        boolean natural = in.accept("natural");
        JoinKind kind = in.at("join") ? JoinKind.INNER : in.expectOneOf(JoinKind.values());
        if (kind != JoinKind.INNER) {
            in.accept("outer");
        }
        in.expect("join");
        if (natural) {
            return new Join(kind, left, primary(in), new FromItem.Natural(), null, position);
        }
        // Until this join has had its condition, further joins belong to its right side.
        FromItem right = item(in);
        return new Join(kind, left, right, condition(in), null, position);
    }

    private static FromItem.JoinCondition condition(Tokens in) {
        if (in.accept("using")) {
            List<Identifier> columns = in.parenthesizedList(Tokens::identifier);
            return new FromItem.Using(columns, in.accept("as") ? in.identifier().name() : null);
        }
        in.expect("on");
        return new FromItem.On(ExpressionGrammar.expression(in));
    }

    private static FromItem primary(Tokens in) {
        int position = in.position();
        boolean lateral = in.accept("lateral");
        if (QueryGrammar.atParenthesizedQuery(in)) {
            return new FromItem.Derived(QueryGrammar.subquery(in), lateral, alias(in), position);
        }
        if (in.accept("rows", "from")) {
            return function(in, in.parenthesizedList(FromGrammar::invocation), position);
        }
        if (lateral || CallGrammar.atCall(in)) {
            return function(in, List.of(new FromItem.Invocation(CallGrammar.call(in), List.of())), position);
        }
        if (in.accept("(")) {
            return parenthesizedJoin(in);
        }
        FromItem.Table table = relation(in);
        FromItem.Table aliased = new FromItem.Table(table.name(), table.only(), alias(in));
        if (!in.accept("tablesample")) {
            return aliased;
        }
        return new FromItem.Sample(
                aliased,
                in.identifier(),
                in.parenthesized(ExpressionGrammar::expression),
                in.accept("repeatable") ? in.parenthesized(ExpressionGrammar::expression) : null);
    }

    private static FromItem parenthesizedJoin(Tokens in) {
        if (!(item(in) instanceof Join join) || join.alias() != null) {
            throw in.syntaxError();
        }
        in.expect(")");
        return new Join(join.kind(), join.left(), join.right(), join.condition(), alias(in), join.position());
    }

    /** A call within ROWS FROM. */
    private static FromItem.Invocation invocation(Tokens in) {
        return new FromItem.Invocation(CallGrammar.call(in), in.accept("as") ? typedColumns(in) : List.of());
    }

    private static FromItem function(Tokens in, List<FromItem.Invocation> invocations, int position) {
        boolean withOrdinality = in.accept("with", "ordinality");
        int list = in.at("as") && !in.peek(1).is("(") ? 2 : 1;
        boolean typed = in.peek(list).is("(")
                && (list == 2 || in.at("as") || Keywords.isIdentifier(in.peek()))
                && in.peek(list + 2).isName();
        if (!typed) {
            return new FromItem.Function(invocations, withOrdinality, alias(in), position);
        }
        if (withOrdinality
                || invocations.size() > 1
                || !invocations.get(0).columns().isEmpty()) {
            throw SqlState.SYNTAX_ERROR
                    .error("the column definition list must follow its function inside ROWS FROM()")
                    .at(in.position());
        }
        in.accept("as");
        Identifier name = in.at("(") ? null : in.identifier();
        return new FromItem.Function(
                List.of(new FromItem.Invocation(invocations.get(0).call(), typedColumns(in))),
                false,
                name == null ? null : new Alias(name.name(), List.of()),
                position);
    }

    private static List<FromItem.TypedColumn> typedColumns(Tokens in) {
        return in.parenthesizedList(column -> new FromItem.TypedColumn(column.identifier(), TypeGrammar.type(column)));
    }

    private static @Nullable Alias alias(Tokens in) {
        if (!in.accept("as") && !Keywords.isIdentifier(in.peek())) {
            return null;
        }
        return new Alias(in.identifier().name(), in.optionalColumns());
    }
}
