package io.skein.core.function.json;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.jsonpath.PathNode;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonBoolean;
import io.skein.core.type.value.JsonValue.JsonNumber;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.vector.Bytes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the items that a path selects in one document. A predicate is true, false, or null for unknown. */
final class PathEvaluation {
    private final boolean lax;
    private final JsonValue document;
    private final Map<Bytes, JsonValue> variables;
    private final Function<PathNode, Predicate<Bytes>> regexes;
    private final Runnable checkCancelled;

    /** What {@code @} and {@code last} stand for. */
    private record Place(JsonValue current, int last) {}

    PathEvaluation(
            boolean lax,
            JsonValue document,
            Map<Bytes, JsonValue> variables,
            Function<PathNode, Predicate<Bytes>> regexes,
            Runnable checkCancelled) {
        this.lax = lax;
        this.document = document;
        this.variables = variables;
        this.regexes = regexes;
        this.checkCancelled = checkCancelled;
    }

    /** Whether an error comes from what the document holds, so that a filter or a silent call passes over it. */
    static boolean isOfData(SqlError error) {
        return error.state().code().startsWith("22") && error.state() != SqlState.INVALID_REGULAR_EXPRESSION;
    }

    void run(PathNode root, Consumer<JsonValue> found) {
        run(root, new Place(document, 0), found);
    }

    private void run(PathNode node, Place place, Consumer<JsonValue> found) {
        switch (node.kind()) {
            case CONSTANT -> found.accept(node.value());
            case ROOT -> found.accept(document);
            case CURRENT -> found.accept(place.current);
            case LAST -> found.accept(new JsonNumber(BigDecimal.valueOf(place.last)));
            case VARIABLE ->
                found.accept(Optional.ofNullable(variables.get(Bytes.utf8(node.name())))
                        .orElseThrow(() -> SqlState.UNDEFINED_OBJECT.error(
                                "could not find jsonpath variable \"%s\"", node.name())));
            case KEY, ANY_KEY -> run(node.operand(0), place, unwrapping(item -> members(node, item, found)));
            case ANY_ELEMENT, ELEMENTS -> run(node.operand(0), place, item -> elements(node, item, place, found));
            case DESCENDANTS -> run(node.operand(0), place, item -> descend(node, item, 0, found));
            case FILTER ->
                run(node.operand(0), place, unwrapping(item -> {
                    checkCancelled.run();
                    if (Boolean.TRUE.equals(test(node.operand(1), new Place(item, place.last)))) {
                        found.accept(item);
                    }
                }));
            case METHOD -> method(node, place, found);
            case SIGN ->
                all(node.operand(0), place).forEach(item -> found.accept(PathMethods.signed(node.name(), item)));
            case ARITHMETIC ->
                found.accept(
                        PathMethods.arithmetic(node.name(), all(node.operand(0), place), all(node.operand(1), place)));
            default -> {
                Boolean truth = test(node, place);
                found.accept(truth == null ? JsonValue.NULL : new JsonBoolean(truth));
            }
        }
    }

    private void method(PathNode node, Place place, Consumer<JsonValue> found) {
        Consumer<JsonValue> apply = item -> found.accept(PathMethods.apply(node.name(), item));
        run(
                node.operand(0),
                place,
                switch (node.name()) {
                    case "type" -> apply;
                    case "size" ->
                        item -> {
                            if (lax || item instanceof JsonArray) {
                                apply.accept(item);
                            } else {
                                misfit(
                                        node,
                                        SqlState.SQL_JSON_ARRAY_NOT_FOUND,
                                        "jsonpath item method .size() can only be applied to an array");
                            }
                        };
                    default -> unwrapping(apply);
                });
    }

    private Consumer<JsonValue> unwrapping(Consumer<JsonValue> action) {
        return item -> (lax && item instanceof JsonArray array ? array.elements() : List.of(item)).forEach(action);
    }

    private List<JsonValue> all(PathNode node, Place place) {
        List<JsonValue> items = new ArrayList<>();
        run(node, place, unwrapping(items::add));
        return items;
    }

    private void members(PathNode node, JsonValue item, Consumer<JsonValue> found) {
        boolean any = node.kind() == PathNode.Kind.ANY_KEY;
        if (!(item instanceof JsonObject object)) {
            misfit(
                    node,
                    any ? SqlState.SQL_JSON_OBJECT_NOT_FOUND : SqlState.SQL_JSON_MEMBER_NOT_FOUND,
                    "jsonpath member accessor can only be applied to an object");
        } else if (any) {
            object.members().values().forEach(found);
        } else {
            JsonValue member = object.members().get(((JsonString) node.value()).value());
            if (member != null) {
                found.accept(member);
            } else if (!lax) {
                misfit(
                        node,
                        SqlState.SQL_JSON_MEMBER_NOT_FOUND,
                        "JSON object does not contain key \"" + node.name() + '"');
            }
        }
    }

    private void elements(PathNode node, JsonValue item, Place outer, Consumer<JsonValue> found) {
        if (!lax && !(item instanceof JsonArray)) {
            misfit(node, SqlState.SQL_JSON_ARRAY_NOT_FOUND, "jsonpath array accessor can only be applied to an array");
            return;
        }
        List<JsonValue> elements = item instanceof JsonArray array ? array.elements() : List.of(item);
        if (node.kind() == PathNode.Kind.ANY_ELEMENT) {
            elements.forEach(found);
        }
        Place place = new Place(outer.current, elements.size() - 1);
        for (int at = 1; at < node.operands().size(); at += 2) {
            int first = index(node.operand(at), place);
            int last = index(node.operand(at + 1), place);
            if (first < 0 || first > last || last > place.last) {
                misfit(node, SqlState.INVALID_SQL_JSON_SUBSCRIPT, "jsonpath array subscript is out of bounds");
            }
            IntStream.rangeClosed(Math.max(first, 0), Math.min(last, place.last))
                    .mapToObj(elements::get)
                    .forEach(found);
        }
    }

    private int index(PathNode subscript, Place place) {
        List<JsonValue> items = new ArrayList<>();
        run(subscript, place, items::add);
        if (items.size() == 1
                && items.get(0) instanceof JsonNumber number
                && number.value().toBigInteger().bitLength() < Integer.SIZE) {
            return number.value().intValue();
        }
        throw SqlState.INVALID_SQL_JSON_SUBSCRIPT.error(
                "jsonpath array subscript is not a single number in the range of integer");
    }

    /** The depth {@code last} alone selects the leaves. */
    private void descend(PathNode node, JsonValue item, int depth, Consumer<JsonValue> found) {
        checkCancelled.run();
        int least = node.operand(1).value() instanceof JsonNumber number
                ? number.value().intValue()
                : Integer.MAX_VALUE;
        int greatest = node.operand(2).value() instanceof JsonNumber number
                ? number.value().intValue()
                : Integer.MAX_VALUE;
        Collection<JsonValue> children = item instanceof JsonArray array
                ? array.elements()
                : item instanceof JsonObject object ? object.members().values() : null;
        if (depth >= least || (least == Integer.MAX_VALUE && greatest == least && depth > 0 && children == null)) {
            found.accept(item);
        }
        if (children != null && depth < greatest) {
            children.forEach(child -> descend(node, child, depth + 1, found));
        }
    }

    /** A step that does not fit its item selects nothing in lax mode, and after {@code .**} in either mode. */
    private void misfit(PathNode step, SqlState state, String message) {
        if (!lax
                && Stream.iterate(step, each -> !each.operands().isEmpty(), each -> each.operand(0))
                        .noneMatch(each -> each.kind() == PathNode.Kind.DESCENDANTS)) {
            throw state.error("%s", message);
        }
    }

    private @Nullable Boolean test(PathNode node, Place place) {
        return switch (node.kind()) {
            case AND, OR -> {
                Boolean deciding = node.kind() == PathNode.Kind.OR;
                Boolean left = test(node.operand(0), place);
                Boolean right = deciding.equals(left) ? left : test(node.operand(1), place);
                yield (deciding.equals(right) || left != null) ? right : null;
            }
            case NOT -> {
                Boolean truth = test(node.operand(0), place);
                yield truth == null ? null : (Boolean) !truth;
            }
            case IS_UNKNOWN -> (Boolean) (test(node.operand(0), place) == null);
            default -> testItems(node, place);
        };
    }

    private @Nullable Boolean testItems(PathNode node, Place place) {
        Set<@Nullable Boolean> outcomes = new HashSet<>();
        try {
            if (node.kind() == PathNode.Kind.EXISTS) {
                run(node.operand(0), place, item -> outcomes.add(true));
            } else {
                List<JsonValue> lefts = all(node.operand(0), place);
                List<JsonValue> rights = all(node.operand(1), place);
                for (JsonValue left : lefts) {
                    checkCancelled.run();
                    rights.forEach(right -> outcomes.add(
                            node.kind() == PathNode.Kind.COMPARISON
                                    ? PathMethods.compare(node.name(), left, right)
                                    : left instanceof JsonString text
                                            ? (Boolean) regexes.apply(node).test(text.value())
                                            : null));
                }
            }
        } catch (SqlError error) {
            if (!isOfData(error)) {
                throw error;
            }
            outcomes.add(null);
        }
        return (outcomes.contains(null) && !(lax && outcomes.contains(true)))
                ? null
                : (Boolean) outcomes.contains(true);
    }
}
