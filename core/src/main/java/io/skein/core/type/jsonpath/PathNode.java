package io.skein.core.type.jsonpath;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.Bytes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A part of a path. An accessor's first operand is what it applies to.
 *
 * @param value of a constant; the name of a key, a variable or a method; or a sign
 */
public record PathNode(Kind kind, JsonValue value, List<PathNode> operands) {
    private static final int TIGHTEST = 6;

    public enum Kind {
        CONSTANT,
        ROOT,
        CURRENT,
        LAST,
        VARIABLE,
        KEY,
        ANY_KEY,
        ANY_ELEMENT,
        /** Its further operands are the first and the last index of each range. */
        ELEMENTS,
        /** Its further operands are the least and the greatest depth. */
        DESCENDANTS,
        FILTER,
        METHOD,
        SIGN,
        ARITHMETIC,
        COMPARISON,
        /** Its further operands are the pattern and the flags. */
        LIKE_REGEX,
        AND,
        OR,
        NOT,
        EXISTS,
        IS_UNKNOWN;

        public boolean isPredicate() {
            return compareTo(COMPARISON) >= 0;
        }
    }

    static PathNode of(Kind kind, String name, PathNode... operands) {
        return new PathNode(kind, new JsonValue.JsonString(Bytes.utf8(name)), List.of(operands));
    }

    public PathNode operand(int index) {
        return operands.get(index);
    }

    public String name() {
        return ((JsonValue.JsonString) value).value().toString();
    }

    /** As PostgreSQL prints it. */
    String print(boolean bracketed) {
        return switch (kind) {
            case CONSTANT -> json();
            case ROOT, CURRENT, LAST -> name();
            case VARIABLE -> "$" + json();
            case KEY -> base() + "." + json();
            case ANY_KEY, ANY_ELEMENT -> base() + name();
            case ELEMENTS ->
                IntStream.iterate(1, at -> at < operands.size(), at -> at + 2)
                        .mapToObj(this::range)
                        .collect(Collectors.joining(",", base() + "[", "]"));
            case DESCENDANTS -> base() + ".**" + (range(1).equals("0 to last") ? "" : "{" + range(1) + "}");
            case FILTER -> base() + "?(" + operand(1).print(false) + ")";
            case METHOD ->
                base() + "." + name()
                        + operands.stream().skip(1).map(PathNode::json).collect(Collectors.joining(",", "(", ")"));
            case NOT -> "!(" + operand(0).print(false) + ")";
            case EXISTS -> "exists (" + operand(0).print(false) + ")";
            case IS_UNKNOWN -> "(" + operand(0).print(false) + ") is unknown";
            case SIGN, ARITHMETIC, COMPARISON, LIKE_REGEX, AND, OR -> bracketed ? "(" + operation() + ")" : operation();
        };
    }

    private String operation() {
        if (kind == Kind.SIGN) {
            return name() + inner(0);
        }
        return inner(0) + " " + name() + " " + inner(1)
                + (kind == Kind.LIKE_REGEX && !operand(2).name().isEmpty() ? " flag " + inner(2) : "");
    }

    private String inner(int index) {
        return operand(index).print(operand(index).priority() <= priority());
    }

    private String base() {
        PathNode base = operand(0);
        return base.value instanceof JsonValue.JsonNumber ? "(" + base.json() + ")" : base.print(true);
    }

    /** A single index is held as a range whose two ends are one node. */
    private String range(int first) {
        return operand(first).print(false)
                + (operand(first + 1) == operand(first)
                        ? ""
                        : " to " + operand(first + 1).print(false));
    }

    private int priority() {
        return switch (kind) {
            case OR -> 0;
            case AND -> 1;
            case COMPARISON -> 2;
            case ARITHMETIC -> "+-".contains(name()) ? 3 : 4;
            case SIGN -> 5;
            default -> TIGHTEST;
        };
    }

    private String json() {
        TextBuffer out = new TextBuffer();
        value.print(out);
        return out.toString();
    }
}
