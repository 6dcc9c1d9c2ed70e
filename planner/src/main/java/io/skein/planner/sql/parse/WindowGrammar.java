package io.skein.planner.sql.parse;

import io.skein.core.error.SqlState;
import io.skein.core.plan.WindowCall.Exclusion;
import io.skein.core.plan.WindowCall.Side;
import io.skein.core.plan.WindowCall.Unit;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Window;
import io.skein.planner.sql.syntax.Window.Bound;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** OVER, the WINDOW clause, and frames. */
final class WindowGrammar {
    private static final Set<String> CLAUSE_WORDS = Set.of("partition", "rows", "range", "groups");

    private WindowGrammar() {}

    static @Nullable Window over(Tokens in) {
        if (!in.accept("over")) {
            return null;
        }
        if (in.at("(")) {
            return specification(in);
        }
        Identifier name = in.identifier();
        return new Window(name.name(), true, List.of(), List.of(), null, name.position());
    }

    static Window.Named named(Tokens in) {
        Identifier name = in.identifier();
        in.expect("as");
        return new Window.Named(name, specification(in));
    }

    private static Window specification(Tokens in) {
        int position = in.position();
        in.expect("(");
        String base = Keywords.isIdentifier(in.peek()) && !in.peek().isAnyOf(CLAUSE_WORDS) ? in.label() : null;
        List<Expression> partitionBy =
                in.accept("partition", "by") ? in.list(ExpressionGrammar::expression) : List.of();
        Window window = new Window(base, false, partitionBy, QueryGrammar.orderBy(in), frame(in), position);
        in.expect(")");
        return window;
    }

    private static Window.@Nullable Frame frame(Tokens in) {
        int position = in.position();
        Unit unit = in.acceptOneOf(Unit.values());
        if (unit == null) {
            return null;
        }
        boolean between = in.accept("between");
        Bound start = bound(in);
        Bound end = new Bound(Side.CURRENT_ROW, null);
        if (between) {
            in.expect("and");
            end = bound(in);
        }
        requireOrdered(start.side(), end.side(), position);
        Exclusion exclusion = in.accept("exclude") ? in.expectOneOf(Exclusion.values()) : Exclusion.NO_OTHERS;
        return new Window.Frame(unit, start, end, exclusion);
    }

    private static Bound bound(Tokens in) {
        if (in.at("unbounded") || in.at("current", "row")) {
            return new Bound(in.expectOneOf(Side.values()), null);
        }
        Expression offset = ExpressionGrammar.expression(in);
        return new Bound(in.expectOneOf(new Side[] {Side.PRECEDING, Side.FOLLOWING}), offset);
    }

    private static void requireOrdered(Side start, Side end, int position) {
        if (start == Side.UNBOUNDED_FOLLOWING || end == Side.UNBOUNDED_PRECEDING || start.compareTo(end) > 0) {
            throw SqlState.WINDOWING_ERROR
                    .error(
                            "a frame cannot run from %s to %s",
                            start.name().replace('_', ' '), end.name().replace('_', ' '))
                    .at(position);
        }
    }
}
