package io.skein.planner.bind.typing;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.cast.Cast;
import io.skein.core.function.cast.NumberConversions;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.registry.Casts;
import io.skein.core.type.Collation;
import io.skein.core.type.FieldOrder;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.builtin.ShownType;
import io.skein.core.type.user.DomainType;
import io.skein.core.type.user.UserType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.planner.calcite.algebra.Operands;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;

/** Converts expressions to other types, and gives unknown literals and parameters theirs. */
public final class Coercions {

    private final Zone zone;
    private final FieldOrder order;
    private final Parameters parameters;
    private final Positions positions;
    private final ObjIntConsumer<Expr> readings;
    private final BiFunction<Expr, SqlType, Expr> domains;

    /**
     * @param readings told of the value that a string is read as or a number is widened to, with the literal's position
     * @param domains does the work of {@link #enforceDomains}
     */
    public Coercions(
            Zone zone,
            FieldOrder order,
            Parameters parameters,
            Positions positions,
            ObjIntConsumer<Expr> readings,
            BiFunction<Expr, SqlType, Expr> domains) {
        this.zone = zone;
        this.order = order;
        this.parameters = parameters;
        this.positions = positions;
        this.readings = readings;
        this.domains = domains;
    }

    public static boolean isUnknown(Expr expression) {
        return expression.type().kind() == TypeKind.UNKNOWN;
    }

    static boolean isImplicit(SqlType from, SqlType to) {
        return allows(from, to, Conversion.Context.IMPLICIT);
    }

    private static boolean allows(SqlType from, SqlType to, Conversion.Context context) {
        if (from.kind() == TypeKind.UNKNOWN || from.withoutModifiers().equals(to.withoutModifiers())) {
            return true;
        }
        if (RowCoercions.applies(from, to)) {
            return true;
        }
        Cast cast = Casts.find(from, to);
        return cast != null && cast.context().compareTo(context) <= 0;
    }

    /** Text, if nothing has given the expression a type. */
    public Expr known(Expr expression) {
        return isUnknown(expression) ? adopt(expression, BuiltinTypes.TEXT) : expression;
    }

    /** An operand for a function, which takes a value as it is where the conversion would only rename its type. */
    public Expr operand(Expr expression, SqlType type) {
        if (!isUnknown(expression) && expression.type().withoutModifiers().equals(type)) {
            return expression;
        }
        Expr converted = convert(expression, type, false);
        boolean renamed =
                converted instanceof Expr.Coalesce && converted.operands().equals(List.of(expression));
        // The name matters between types that compare differently, as char and citext do beside text.
        return renamed && expression.type().ordersLike(type) ? expression : converted;
    }

    /** One of the values that a construct such as CASE or UNION gives a common type. Modifiers may stay. */
    public Expr unify(Expr expression, SqlType type, String construct) {
        if (!isImplicit(expression.type(), type)) {
            throw SqlState.CANNOT_COERCE
                    .error(
                            "%s could not convert type %s to %s",
                            construct, expression.type().withoutModifiers(), type)
                    .at(positions.of(expression));
        }
        return expression.type().withoutModifiers().equals(type) ? expression : convert(expression, type, false);
    }

    public List<Expr> unify(List<Expr> expressions, SqlType type, String construct) {
        return Lists.map(expressions, expression -> unify(expression, type, construct));
    }

    public Expr cast(Expr expression, SqlType type) {
        if (!allows(expression.type(), type, Conversion.Context.EXPLICIT)) {
            OpaqueType.refuse("a cast to " + type, List.of(expression.type()));
            if (type.withoutModifiers().equals(ShownType.BIT)
                    && expression.type().kind().isInteger()) {
                throw SqlError.unsupported("a cast from an integer to bit");
            }
            throw SqlState.CANNOT_COERCE.error(
                    "cannot cast type %s to %s", expression.type().withoutModifiers(), type.withoutModifiers());
        }
        return convert(expression, type, true);
    }

    /** A value to be stored in a column. */
    public Expr assign(Expr expression, String column, SqlType type) {
        if (!allows(expression.type(), type, Conversion.Context.ASSIGNMENT)) {
            // The column that ALTER TABLE fills to change a type has the old one's name after a NUL.
            String target = "column \"" + column.replace("\0", "") + "\"";
            throw SqlState.DATATYPE_MISMATCH
                    .error(
                            "%s is of type %s but expression is of type %s",
                            target, type.withoutModifiers(), expression.type().withoutModifiers())
                    .at(positions.of(expression));
        }
        return convert(expression, type, false);
    }

    /** The argument of a construct that takes one type, such as WHERE or LIMIT. */
    public Expr argument(Expr expression, SqlType type, String construct) {
        if (!allows(expression.type(), type, Conversion.Context.ASSIGNMENT)) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "argument of %s must be type %s, not type %s",
                    construct, type, expression.type().withoutModifiers());
        }
        return convert(expression, type, false);
    }

    /** A value that is already held as those of the type are, made to fail if it violates a domain within the type. */
    public Expr enforceDomains(Expr value, SqlType type) {
        return UserType.within(type) == null ? value : domains.apply(value, type);
    }

    private Expr convert(Expr expression, SqlType type, boolean explicit) {
        if (expression.type().equals(type)) {
            return expression;
        }
        return enforceDomains(convertToBase(expression, DomainType.strip(type), explicit), type);
    }

    private Expr convertToBase(Expr expression, SqlType type, boolean explicit) {
        // Modifiers apply to a value once it is read, but an interval's fields also say how to read it.
        Expr value = isUnknown(expression)
                ? adopt(expression, type.fields() == null ? type.withoutModifiers() : type)
                : expression;
        if (value.type().equals(type)) {
            return value;
        }
        // A constant that is given another type in place would forget the collation of its own.
        Collation collation = value.type().collation();
        if (value.isNullConstant() && collation == type.collation()) {
            return new Expr.Constant(null, type);
        }
        if (RowCoercions.applies(value.type(), type)) {
            Conversion.Context context = explicit ? Conversion.Context.EXPLICIT : Conversion.Context.ASSIGNMENT;
            return RowCoercions.convert(
                    value,
                    type,
                    (field, to) -> allows(field.type(), to, context) ? convert(field, to, explicit) : null);
        }
        ScalarFunction function =
                Objects.requireNonNull(Casts.find(value.type(), type)).function(explicit);
        if (function == null) {
            return collation == Collation.ASCII
                    ? new Expr.Coalesce(List.of(value), type)
                    : Operands.relabel(value, type);
        }
        if (value instanceof Expr.Parameter parameter && !function.total()) {
            parameters.noteCast(parameter.slot(), type);
        }
        Expr converted = folded(new Expr.Call(function, List.of(value), type));
        if (converted instanceof Expr.Constant
                && !value.type().isSameTypeAs(type)
                && !type.kind().isInteger()) {
            readings.accept(converted, positions.of(value));
        }
        return converted;
    }

    /**
     * Casts a literal by way of its text, where that is exact, so that IN lists and rows of VALUES are plain data. A cast
     * that fails this way stays a call: it may round, or a CASE may keep it from ever running.
     */
    private Expr folded(Expr.Call cast) {
        SqlType from = cast.operands().get(0).type();
        boolean exact = from.isSameTypeAs(cast.type())
                || ((from.kind().isInteger() || from.kind() == TypeKind.NUMERIC)
                        && NumberConversions.isNumber(cast.type().kind()));
        if (!exact || !(cast.operands().get(0) instanceof Expr.Constant constant) || constant.value() == null) {
            return cast;
        }
        try {
            return parse(TextForm.of(from, zone).print(constant.value()), cast.type());
        } catch (SqlError failure) {
            return cast;
        }
    }

    private Expr adopt(Expr unknown, SqlType type) {
        try {
            if (unknown instanceof Expr.Parameter parameter) {
                return parameters.infer(parameter.slot(), type);
            }
            Object datum = ((Expr.Constant) unknown).value();
            if (datum == null) {
                return new Expr.Constant(null, type);
            }
            Expr value = parse(datum.toString(), type);
            readings.accept(value, positions.of(unknown));
            return value;
        } catch (SqlError error) {
            throw error.at(positions.of(unknown));
        }
    }

    private Expr parse(String text, SqlType type) {
        Expr value = new Expr.Constant(TextForm.of(type, zone, order).parse(text), type);
        // A plan is cached, so a literal that reads the clock or the catalog is converted again each time that it runs.
        return type.readsClock(text) ? convert(Literals.text(text), type, true) : value;
    }
}
