package io.skein.planner.sql.parse;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Expression.Aggregation;
import io.skein.planner.sql.syntax.Expression.Call;
import io.skein.planner.sql.syntax.Expression.Literal;
import io.skein.planner.sql.syntax.OrderByItem;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Function calls, including those that the standard spells with keywords between the arguments or no parentheses. */
final class CallGrammar {
    static final Set<String> NORMAL_FORMS = Keywords.words("nfc nfd nfkc nfkd");

    private static final Set<String> SESSION_VALUES =
            Keywords.words("current_date current_user current_role session_user user current_schema current_catalog");
    private static final Set<String> CLOCK_VALUES =
            Keywords.words("current_time current_timestamp localtime localtimestamp");
    private static final Set<String> SQL_JSON = Keywords.words(
            "json_array json_arrayagg json_objectagg json_exists json_query json_value json_table json_scalar json_serialize");

    private CallGrammar() {}

    static boolean atCall(Tokens in) {
        Token first = in.peek();
        return (Keywords.isFunctionOrTypeName(first) && in.peek(1).is("("))
                || (Keywords.isIdentifier(first)
                        && in.peek(1).is(".")
                        && in.peek(2).isName()
                        && in.peek(3).is("("))
                || first.isAnyOf(SESSION_VALUES)
                || first.isAnyOf(CLOCK_VALUES);
    }

    static Call call(Tokens in) {
        if (!atCall(in)) {
            throw in.syntaxError();
        }
        Token name = in.next();
        int position = name.start();
        if (in.accept(".")) {
            return ordinary(in, new WrittenName(name.text(), in.label(), position));
        }
        if (!in.at("(") || (name.isAnyOf(SESSION_VALUES) && !name.is("current_schema"))) {
            return Call.of(name.text(), List.of(), position);
        }
        if (name.isAnyOf(SQL_JSON)) {
            throw SqlError.unsupported("the SQL/JSON function " + name.text()).at(position);
        }
        return switch (name.syntax()) {
            case "extract" -> Call.of("extract", in.parenthesized(CallGrammar::extractArguments), position);
            case "position" -> Call.of("position", in.parenthesized(CallGrammar::positionArguments), position);
            case "substring" -> Call.of("substring", in.parenthesized(CallGrammar::substringArguments), position);
            case "overlay" -> Call.of("overlay", in.parenthesized(CallGrammar::overlayArguments), position);
            case "normalize" -> Call.of("normalize", in.parenthesized(CallGrammar::normalizeArguments), position);
            case "nullif" -> Call.of("nullif", in.parenthesized(CallGrammar::twoArguments), position);
            case "coalesce", "greatest", "least", "grouping" ->
                Call.of(name.text(), in.parenthesizedList(ExpressionGrammar::expression), position);
            case "json_object" -> jsonObject(in, position);
            case "trim" -> trim(in, position);
            default -> ordinary(in, new WrittenName(null, name.text(), position));
        };
    }

    static Expression normalForm(Tokens in) {
        if (!in.peek().isAnyOf(NORMAL_FORMS)) {
            throw in.syntaxError();
        }
        Token form = in.next();
        return new Literal(Literal.Kind.STRING, form.text(), form.start());
    }

    private static Call ordinary(Tokens in, WrittenName name) {
        in.expect("(");
        boolean star = in.accept("*");
        boolean distinct = !star && !in.accept("all") && in.accept("distinct");
        List<Expression> arguments = star || (!distinct && in.at(")")) ? List.of() : in.list(CallGrammar::argument);
        List<OrderByItem> orderBy = arguments.isEmpty() ? List.of() : QueryGrammar.orderBy(in);
        in.expect(")");
        boolean withinGroup = in.at("within");
        if (withinGroup) {
            if (distinct || !orderBy.isEmpty()) {
                throw SqlState.SYNTAX_ERROR
                        .error("cannot use %s with WITHIN GROUP", distinct ? "DISTINCT" : "multiple ORDER BY clauses")
                        .at(in.position());
            }
            in.expect("within", "group", "(", "order", "by");
            orderBy = in.list(QueryGrammar::sortKey);
            in.expect(")");
        }
        Aggregation aggregation = new Aggregation(star, distinct, orderBy, withinGroup, filter(in));
        return new Call(name, arguments, aggregation, WindowGrammar.over(in), name.position());
    }

    private static Expression argument(Tokens in) {
        if (in.at("variadic")) {
            int position = in.next().start();
            Expression array = ExpressionGrammar.expression(in);
            if (in.at(",")) {
                throw in.syntaxError();
            }
            return new Expression.Variadic(array, position);
        }
        if (in.peek(1).is("=>") || in.peek(1).is(":=")) {
            int position = in.position();
            String name = in.label();
            in.next();
            return new Expression.NamedArgument(name, ExpressionGrammar.expression(in), position);
        }
        return ExpressionGrammar.expression(in);
    }

    private static @Nullable Expression filter(Tokens in) {
        if (!in.accept("filter")) {
            return null;
        }
        in.expect("(", "where");
        Expression condition = ExpressionGrammar.expression(in);
        in.expect(")");
        return condition;
    }

    private static List<Expression> twoArguments(Tokens in) {
        Expression first = ExpressionGrammar.expression(in);
        in.expect(",");
        return List.of(first, ExpressionGrammar.expression(in));
    }

    private static List<Expression> normalizeArguments(Tokens in) {
        Expression text = ExpressionGrammar.expression(in);
        return in.accept(",") ? List.of(text, normalForm(in)) : List.of(text);
    }

    private static List<Expression> extractArguments(Tokens in) {
        int position = in.position();
        String field =
                in.at(Token.Kind.STRING) ? in.next().text() : in.identifier().name();
        in.expect("from");
        return List.of(new Literal(Literal.Kind.STRING, field, position), ExpressionGrammar.expression(in));
    }

    private static List<Expression> positionArguments(Tokens in) {
        Expression sought = ExpressionGrammar.arithmetic(in);
        in.expect("in");
        return List.of(ExpressionGrammar.arithmetic(in), sought);
    }

    private static List<Expression> substringArguments(Tokens in) {
        Expression text = ExpressionGrammar.expression(in);
        if (in.accept("similar")) {
            Expression pattern = ExpressionGrammar.expression(in);
            in.expect("escape");
            return List.of(text, pattern, ExpressionGrammar.expression(in));
        }
        Expression start = ExpressionGrammar.after(in, "from");
        Expression length = ExpressionGrammar.after(in, "for");
        if (length == null) {
            return start == null ? withFurtherArguments(in, text) : List.of(text, start);
        }
        if (start == null) {
            start = ExpressionGrammar.after(in, "from");
        }
        if (start == null) {
            int position = length.position();
            start = new Literal(Literal.Kind.INTEGER, "1", position);
            length = new Expression.Cast(length, TypeName.of("int4", position), position);
        }
        return List.of(text, start, length);
    }

    private static List<Expression> overlayArguments(Tokens in) {
        Expression text = ExpressionGrammar.expression(in);
        Expression replacement = ExpressionGrammar.after(in, "placing");
        if (replacement == null) {
            return withFurtherArguments(in, text);
        }
        in.expect("from");
        Expression start = ExpressionGrammar.expression(in);
        Expression length = ExpressionGrammar.after(in, "for");
        return length == null ? List.of(text, replacement, start) : List.of(text, replacement, start, length);
    }

    private static Call jsonObject(Tokens in, int position) {
        in.expect("(");
        Expression first = ExpressionGrammar.expression(in);
        in.refuse("the SQL/JSON form of json_object", ":");
        in.refuse("the SQL/JSON form of json_object", "value");
        List<Expression> arguments = withFurtherArguments(in, first);
        in.expect(")");
        return Call.of("json_object", arguments, position);
    }

    private static Call trim(Tokens in, int position) {
        in.expect("(");
        String name = in.at("leading") ? "ltrim" : in.at("trailing") ? "rtrim" : "btrim";
        if (!in.acceptEither("leading", "trailing")) {
            in.accept("both");
        }
        in.accept("from");
        Expression first = ExpressionGrammar.expression(in);
        Expression text = ExpressionGrammar.after(in, "from");
        List<Expression> arguments = text == null ? withFurtherArguments(in, first) : List.of(text, first);
        in.expect(")");
        return Call.of(name, arguments, position);
    }

    private static List<Expression> withFurtherArguments(Tokens in, Expression first) {
        return in.accept(",") ? Lists.concat(List.of(first), in.list(ExpressionGrammar::expression)) : List.of(first);
    }
}
