package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.WindowFunction;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Window;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds windows, their frames, and the calls over them. */
final class WindowBinder {
    private static final WindowCall.Frame DEFAULT_FRAME = new WindowCall.Frame(
            WindowCall.Unit.RANGE,
            new WindowCall.Bound(WindowCall.Side.UNBOUNDED_PRECEDING, null),
            new WindowCall.Bound(WindowCall.Side.CURRENT_ROW, null),
            WindowCall.Exclusion.NO_OTHERS);

    private final Scope scope;

    /** A window. Its frame is null unless one is written. */
    record Specification(List<Expr> partition, List<Ordering> order, WindowCall.@Nullable Frame frame) {}

    WindowBinder(Scope scope) {
        this.scope = scope;
    }

    void define(List<Window.Named> windows) {
        for (Window.Named named : windows) {
            String name = named.name().name();
            if (scope.level().namedWindows().put(name, specification(named.window())) != null) {
                throw SqlState.WINDOWING_ERROR
                        .error("window \"%s\" is already defined", name)
                        .at(named.name().position());
            }
        }
    }

    Expr bind(Expression.Call call, Window over, CallBinder.Resolved resolved) {
        requireForm(call, resolved.function());
        scope.clause().requireWindows();
        Expr filter = scope.in(Clause.FILTER).condition(call.aggregation().filter(), "FILTER");
        Specification window = specification(over);
        Level.Windowed windowed = new Level.Windowed(
                resolved.function(),
                resolved.operands(),
                filter,
                window.partition,
                window.order,
                Objects.requireNonNullElse(window.frame, DEFAULT_FRAME));
        Expr.Column result = scope.level()
                .windows()
                .resultOf(
                        windowed,
                        resolved.operands(),
                        () -> scope.variables().derive(call.name().name(), resolved.type(), resolved.operands()));
        return scope.context().reference(result, call.position());
    }

    private static void requireForm(Expression.Call call, SqlFunction function) {
        Expression.Aggregation syntax = call.aggregation();
        if (function instanceof AggregateFunction aggregate) {
            AggregateBinder.requireForm(call, aggregate);
        } else if (!(function instanceof WindowFunction)) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "OVER specified, but %s is not a window function nor an aggregate function", call.name());
        } else if (syntax.filter() != null) {
            throw SqlError.unsupported("FILTER for a window function that is not an aggregate");
        }
        if (syntax.distinct() || !syntax.orderBy().isEmpty()) {
            throw SqlError.unsupported((syntax.distinct() ? "DISTINCT" : "ORDER BY") + " in a call over a window");
        }
    }

    private Specification specification(Window window) {
        try {
            Scope inside = scope.in(Clause.WINDOW);
            List<Expr> partition =
                    window.partitionBy().stream().map(inside::key).distinct().toList();
            List<Ordering> order = inside.order(window.orderBy());
            if (window.base() != null) {
                Specification base = base(window, window.base());
                if (window.reference()) {
                    return base;
                }
                partition = base.partition;
                order = order.isEmpty() ? base.order : order;
            }
            order = Ordering.distinct(order);
            return new Specification(partition, order, window.frame() == null ? null : frame(window.frame(), order));
        } catch (SqlError error) {
            throw error.at(window.position());
        }
    }

    private Specification base(Window window, String name) {
        Specification base = scope.level().namedWindows().get(name);
        if (base == null) {
            throw SqlState.UNDEFINED_OBJECT.error("window \"%s\" does not exist", name);
        }
        if (!window.partitionBy().isEmpty()) {
            throw SqlState.WINDOWING_ERROR.error("cannot override PARTITION BY clause of window \"%s\"", name);
        }
        if (!window.orderBy().isEmpty() && !base.order.isEmpty()) {
            throw SqlState.WINDOWING_ERROR.error("cannot override ORDER BY clause of window \"%s\"", name);
        }
        if (!window.reference() && base.frame != null) {
            throw SqlState.WINDOWING_ERROR.error("cannot copy window \"%s\" because it has a frame clause", name);
        }
        return base;
    }

    private WindowCall.Frame frame(Window.Frame frame, List<Ordering> order) {
        if (frame.unit() == WindowCall.Unit.GROUPS && order.isEmpty()) {
            throw SqlState.WINDOWING_ERROR.error("GROUPS mode requires an ORDER BY clause");
        }
        return new WindowCall.Frame(
                frame.unit(),
                bound(frame.start(), frame.unit(), order),
                bound(frame.end(), frame.unit(), order),
                frame.exclusion());
    }

    private WindowCall.Bound bound(Window.Bound bound, WindowCall.Unit unit, List<Ordering> order) {
        WindowCall.Side side = bound.side();
        Expression syntax = bound.offset();
        if (syntax == null) {
            return new WindowCall.Bound(side, null);
        }
        Scope inside = scope.in(Clause.FRAME);
        Expr offset = unit == WindowCall.Unit.RANGE
                ? distance(inside.bind(syntax), order)
                : inside.argument(syntax, BuiltinTypes.BIGINT, unit.name());
        if (scope.level().owns(offset)) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error("argument of %s must not contain variables", unit)
                    .at(syntax.position());
        }
        if (Subquery.occursIn(offset) || !offset.columns().isEmpty()) {
            throw SqlError.unsupported("a subquery or an outer column as the offset of a frame")
                    .at(syntax.position());
        }
        return new WindowCall.Bound(side, offset);
    }

    private Expr distance(Expr offset, List<Ordering> order) {
        if (order.size() != 1) {
            throw SqlState.WINDOWING_ERROR.error(
                    "RANGE with offset PRECEDING/FOLLOWING requires exactly one ORDER BY column");
        }
        SqlType ordered = order.get(0).value().type().withoutModifiers();
        SqlType type = switch (ordered.kind()) {
            case SMALLINT, INTEGER, BIGINT -> BuiltinTypes.BIGINT;
            case REAL, DOUBLE -> BuiltinTypes.DOUBLE;
            case NUMERIC -> BuiltinTypes.NUMERIC;
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> BuiltinTypes.INTERVAL;
            case OTHER -> ordered.clockDistance() == null ? BuiltinTypes.UNKNOWN : BuiltinTypes.INTERVAL;
            case BOOLEAN, TEXT, VARCHAR, CHAR, BYTEA, UUID, JSON, JSONB, ARRAY, UNKNOWN -> BuiltinTypes.UNKNOWN;
        };
        if (!type.equals(CommonTypes.find(List.of(type, offset.type())))) {
            throw SqlError.unsupported("RANGE with an offset of type "
                    + offset.type().withoutModifiers() + " for a column of type " + ordered);
        }
        return scope.coercions().unify(offset, type, "RANGE");
    }
}
