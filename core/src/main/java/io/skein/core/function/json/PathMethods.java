package io.skein.core.function.json;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonBoolean;
import io.skein.core.type.value.JsonValue.JsonNumber;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** What the methods and operators of a path do to single items. */
final class PathMethods {
    private PathMethods() {}

    static JsonValue apply(String method, JsonValue item) {
        return switch (method) {
            case "type" -> new JsonString(Bytes.utf8(typeOf(item)));
            case "size" ->
                new JsonNumber(BigDecimal.valueOf(
                        item instanceof JsonArray array ? array.elements().size() : 1));
            case "abs" -> new JsonNumber(number(method, item).abs());
            case "floor" -> new JsonNumber(number(method, item).setScale(0, RoundingMode.FLOOR));
            case "ceiling" -> new JsonNumber(number(method, item).setScale(0, RoundingMode.CEILING));
            case "string" -> new JsonString(Bytes.utf8(text(method, item)));
            case "boolean" ->
                item instanceof JsonNumber
                        ? new JsonBoolean((Long) read(method, item, BuiltinTypes.INTEGER) != 0)
                        : new JsonBoolean((Long) read(method, item, BuiltinTypes.BOOLEAN) != 0);
            case "integer", "bigint" ->
                new JsonNumber(BigDecimal.valueOf((Long) read(
                        method,
                        item instanceof JsonNumber number
                                ? new JsonNumber(number.value().setScale(0, RoundingMode.HALF_UP))
                                : item,
                        method.equals("integer") ? BuiltinTypes.INTEGER : BuiltinTypes.BIGINT)));
            default -> toNumber(method, item);
        };
    }

    private static JsonValue toNumber(String method, JsonValue item) {
        Numeric exact = (Numeric) read(method, item, BuiltinTypes.NUMERIC);
        if (!exact.isFinite()) {
            throw unfit(method, item);
        }
        if (method.equals("double")) {
            double rounded = (Double) read(method, item, BuiltinTypes.DOUBLE);
            return item instanceof JsonNumber
                    ? item
                    : new JsonNumber(
                            new BigDecimal(rounded).round(new MathContext(15)).stripTrailingZeros());
        }
        return new JsonNumber(exact.value());
    }

    static JsonValue signed(String sign, JsonValue item) {
        if (!(item instanceof JsonNumber number)) {
            throw SqlState.SQL_JSON_NUMBER_NOT_FOUND.error(
                    "operand of unary jsonpath operator %s is not a numeric value", sign);
        }
        return sign.equals("-") ? new JsonNumber(number.value().negate()) : item;
    }

    static JsonValue arithmetic(String sign, List<JsonValue> lefts, List<JsonValue> rights) {
        BinaryOperator<Numeric> operation = switch (sign) {
            case "+" -> Numerics::add;
            case "-" -> Numerics::subtract;
            case "*" -> Numerics::multiply;
            case "/" -> Numerics::divide;
            default -> Numerics::remainder;
        };
        return new JsonNumber(
                operation.apply(single(sign, lefts), single(sign, rights)).value());
    }

    /** Null if the two cannot be compared. */
    static @Nullable Boolean compare(String sign, JsonValue left, JsonValue right) {
        if (sign.equals("starts with")) {
            return (left instanceof JsonString whole && right instanceof JsonString start)
                    ? (Boolean)
                            whole.value().toString().startsWith(start.value().toString())
                    : null;
        }
        int order;
        if (left instanceof JsonNumber first && right instanceof JsonNumber second) {
            order = first.value().compareTo(second.value());
        } else if (left instanceof JsonString first && right instanceof JsonString second) {
            order = first.value().compareTo(second.value());
        } else if (left instanceof JsonBoolean first && right instanceof JsonBoolean second) {
            order = Boolean.compare(first.value(), second.value());
        } else if (left.equals(JsonValue.NULL) && right.equals(JsonValue.NULL)) {
            order = 0;
        } else {
            return (left.equals(JsonValue.NULL) || right.equals(JsonValue.NULL)) ? (Boolean) sign.equals("!=") : null;
        }
        return sign.equals("!=") ? order != 0 : sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }

    private static Numeric single(String sign, List<JsonValue> items) {
        if (items.size() == 1 && items.get(0) instanceof JsonNumber number) {
            return Numeric.of(number.value());
        }
        throw SqlState.SINGLETON_SQL_JSON_ITEM_REQUIRED.error(
                "an operand of jsonpath operator %s is not a single numeric value", sign);
    }

    private static String typeOf(JsonValue item) {
        if (item instanceof JsonArray || item instanceof JsonObject) {
            return item instanceof JsonArray ? "array" : "object";
        }
        return item instanceof JsonNumber
                ? "number"
                : item instanceof JsonString ? "string" : item instanceof JsonBoolean ? "boolean" : "null";
    }

    private static BigDecimal number(String method, JsonValue item) {
        if (item instanceof JsonNumber number) {
            return number.value();
        }
        throw unfit(method, item);
    }

    private static String text(String method, JsonValue item) {
        if (item instanceof JsonString string) {
            return string.value().toString();
        }
        return item instanceof JsonBoolean truth
                ? Boolean.toString(truth.value())
                : number(method, item).toPlainString();
    }

    private static Object read(String method, JsonValue item, SqlType type) {
        try {
            return TextForm.of(type, Zone.UTC).parse(text(method, item));
        } catch (SqlError invalid) {
            throw unfit(method, item);
        }
    }

    private static SqlError unfit(String method, JsonValue item) {
        return SqlState.NON_NUMERIC_SQL_JSON_ITEM.error(
                "jsonpath item method .%s() cannot be applied to this %s", method, typeOf(item));
    }
}
