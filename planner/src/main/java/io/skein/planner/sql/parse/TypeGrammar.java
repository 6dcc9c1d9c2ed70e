package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.IntervalFields;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Type names, and the constants that start with one. */
final class TypeGrammar {
    private static final int REAL_PRECISION_BITS = 24;
    private static final int DOUBLE_PRECISION_BITS = 53;

    private static final IntervalFields[] LONGEST_QUALIFIERS_FIRST = Arrays.stream(IntervalFields.values())
            .sorted(Comparator.reverseOrder())
            .toArray(IntervalFields[]::new);

    private TypeGrammar() {}

    static TypeName type(Tokens in) {
        TypeName type = scalar(in);
        boolean array = in.accept("array");
        while (in.accept("[")) {
            if (!in.at("]")) {
                in.integer();
            }
            in.expect("]");
            array = true;
        }
        return new TypeName(
                type.schema(), type.name(), type.modifiers(), array, type.intervalFields(), type.position());
    }

    /** Whether a type's name and then a string come next. */
    static boolean atTypedLiteral(Tokens in) {
        if (in.peek(1).is(".")) {
            return in.peek(2).isName() && in.peek(3).kind() == Token.Kind.STRING;
        }
        if (!Keywords.isFunctionOrTypeName(in.peek())) {
            return false;
        }
        int ahead = in.at("national") && in.peek(1).isName() ? 2 : 1;
        ahead += in.peek(ahead).is("precision") || in.peek(ahead).is("varying") ? 1 : 0;
        if (in.peek(ahead).is("(")) {
            ahead = in.pastParentheses(ahead);
        }
        if ((in.peek(ahead).is("with") || in.peek(ahead).is("without"))
                && in.peek(ahead + 1).is("time")) {
            ahead += 3;
        }
        return in.peek(ahead).kind() == Token.Kind.STRING;
    }

    static Expression typedLiteral(Tokens in) {
        boolean unbounded = !in.peek(in.at("national") ? 2 : 1).is("(");
        TypeName type = scalar(in);
        int position = in.position();
        Expression text =
                new Expression.Literal(Expression.Literal.Kind.STRING, in.expect(Token.Kind.STRING), position);
        if (unbounded && type.name().equals("bpchar")) {
            type = TypeName.of("bpchar", type.position());
        } else if (type.name().equals("interval") && type.modifiers().isEmpty()) {
            type = qualifiedInterval(in, type.position());
        }
        return new Expression.Cast(text, type, type.position());
    }

    private static TypeName scalar(Tokens in) {
        if (in.peek(1).is(".")) {
            WrittenName name = in.qualifiedName();
            return new TypeName(name.schema(), name.name(), modifiers(in), false, null, name.position());
        }
        if (!Keywords.isFunctionOrTypeName(in.peek())) {
            throw in.syntaxError();
        }
        if (in.at("national") && in.peek(1).isName()) {
            in.next();
        }
        Token word = in.next();
        int position = word.start();
        return switch (word.syntax()) {
            case "smallint" -> TypeName.of("int2", position);
            case "int", "integer" -> TypeName.of("int4", position);
            case "bigint" -> TypeName.of("int8", position);
            case "real" -> TypeName.of("float4", position);
            case "double" -> TypeName.of(in.accept("precision") ? "float8" : "double", position);
            case "float" -> TypeName.of(floatOfPrecision(in), position);
            case "boolean" -> TypeName.of("bool", position);
            case "decimal", "dec" -> modified(in, "numeric", position);
            case "char", "character", "nchar" -> character(in, position);
            case "bit" -> modified(in, in.accept("varying") ? "varbit" : "bit", position);
            case "time", "timestamp" -> dateTime(in, word.text(), position);
            case "interval" -> in.at("(") ? modified(in, "interval", position) : qualifiedInterval(in, position);
            default -> modified(in, word.text(), position);
        };
    }

    private static TypeName modified(Tokens in, String name, int position) {
        return new TypeName(null, name, modifiers(in), false, null, position);
    }

    private static List<Integer> modifiers(Tokens in) {
        return in.at("(") ? in.parenthesizedList(TypeGrammar::modifier) : List.of();
    }

    private static int modifier(Tokens in) {
        if (in.peek().isName() || in.peek().kind() == Token.Kind.STRING) {
            throw SqlError.unsupported("a type modifier that is no number").at(in.position());
        }
        return in.accept("-") ? -in.integer() : in.integer();
    }

    private static String floatOfPrecision(Tokens in) {
        int position = in.position();
        int bits = in.at("(") ? in.parenthesized(Tokens::integer) : DOUBLE_PRECISION_BITS;
        if (bits < 1 || bits > DOUBLE_PRECISION_BITS) {
            throw SqlState.INVALID_PARAMETER_VALUE
                    .error("precision for type float must be between 1 and %d bits", DOUBLE_PRECISION_BITS)
                    .at(position);
        }
        return bits <= REAL_PRECISION_BITS ? "float4" : "float8";
    }

    private static TypeName character(Tokens in, int position) {
        if (in.accept("varying")) {
            return modified(in, "varchar", position);
        }
        return new TypeName(null, "bpchar", in.at("(") ? modifiers(in) : List.of(1), false, null, position);
    }

    private static TypeName dateTime(Tokens in, String name, int position) {
        List<Integer> precision = modifiers(in);
        boolean zoned = !in.accept("without", "time", "zone") && in.accept("with", "time", "zone");
        return new TypeName(null, zoned ? name + "tz" : name, precision, false, null, position);
    }

    private static TypeName qualifiedInterval(Tokens in, int position) {
        IntervalFields fields = in.acceptOneOf(LONGEST_QUALIFIERS_FIRST);
        if (fields == null) {
            return TypeName.of("interval", position);
        }
        List<Integer> precision = fields.last().equals("second") ? modifiers(in) : List.of();
        return new TypeName(null, "interval", precision, false, fields, position);
    }
}
