package io.skein.core.type.jsonpath;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.jsonpath.PathNode.Kind;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the SQL/JSON path language. Predicates and values share one grammar, and each operator checks which it was given. */
final class PathParser {
    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final String WORD = "[^\\s?%$.\\[\\]{}()|&!=<>@#,*:+/\\\\\"-]+";
    private static final Pattern TOKEN = Pattern.compile(
            "(?:\\s+|/\\*.*?\\*/)*+(" + STRING + "|\\$(?:" + STRING + "|" + WORD
                    + ")|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d{1,4})?|" + WORD + "|[=!<>]=|<>|&&|\\|\\||\\*\\*|.|$)",
            Pattern.DOTALL);
    private static final Set<String> METHODS = Set.of(
            "type", "size", "abs", "floor", "ceiling", "double", "number", "bigint", "integer", "boolean", "string");
    private static final Set<String> MISSING_METHODS =
            Set.of("keyvalue", "decimal", "datetime", "date", "time", "time_tz", "timestamp", "timestamp_tz");

    private final String text;
    private final Matcher tokens;
    private String token = "";
    private int filters;
    private int subscripts;

    PathParser(String text) {
        this.text = text;
        this.tokens = TOKEN.matcher(text);
        take();
    }

    JsonPath path() {
        if (token.isEmpty()) {
            throw BadInput.syntax(JsonPathType.JSONPATH, text);
        }
        boolean strict = !accept("lax") && accept("strict");
        PathNode root = or();
        expect("");
        return new JsonPath(strict, root);
    }

    private PathNode or() {
        return chain(Kind.OR, this::and, "||");
    }

    private PathNode and() {
        return chain(Kind.AND, this::comparison, "&&");
    }

    private PathNode comparison() {
        if (accept("!")) {
            return PathNode.of(Kind.NOT, "!", checked(primary(), true));
        }
        PathNode left = sum();
        if (Set.of("==", "!=", "<>", "<", "<=", ">", ">=").contains(token)) {
            return PathNode.of(
                    Kind.COMPARISON, take().replace("<>", "!="), checked(left, false), checked(sum(), false));
        } else if (accept("starts")) {
            expect("with");
            return PathNode.of(
                    Kind.COMPARISON, "starts with", checked(left, false), token.startsWith("$") ? primary() : string());
        } else if (accept("like_regex")) {
            PathNode pattern = string();
            PathNode flags = accept("flag") ? string() : PathNode.of(Kind.CONSTANT, "");
            if (flags.name().contains("x")) {
                throw SqlError.unsupported("the flag x of like_regex");
            }
            require(flags.name().matches("[ismq]*"));
            return PathNode.of(Kind.LIKE_REGEX, "like_regex", checked(left, false), pattern, flags);
        }
        return left;
    }

    private PathNode sum() {
        return chain(Kind.ARITHMETIC, () -> chain(Kind.ARITHMETIC, this::signed, "*", "/", "%"), "+", "-");
    }

    private PathNode chain(Kind kind, Supplier<PathNode> operand, String... signs) {
        PathNode left = operand.get();
        while (List.of(signs).contains(token)) {
            left = PathNode.of(
                    kind, take(), checked(left, kind.isPredicate()), checked(operand.get(), kind.isPredicate()));
        }
        return left;
    }

    private PathNode signed() {
        if (!token.equals("+") && !token.equals("-")) {
            return accessors(primary());
        }
        String sign = take();
        PathNode operand = checked(signed(), false);
        return operand.value() instanceof JsonValue.JsonNumber number
                ? constant(new JsonValue.JsonNumber(
                        sign.equals("-") ? number.value().negate() : number.value()))
                : PathNode.of(Kind.SIGN, sign, operand);
    }

    private PathNode primary() {
        if (token.startsWith("\"")) {
            return string();
        } else if (accept("(")) {
            PathNode inner = closed(or());
            if (!accept("is")) {
                return inner;
            }
            expect("unknown");
            return PathNode.of(Kind.IS_UNKNOWN, "", checked(inner, true));
        } else if (accept("exists")) {
            expect("(");
            return PathNode.of(Kind.EXISTS, "", checked(closed(or()), false));
        } else if (token.matches("\\.?\\d.*")) {
            return constant(
                    new JsonValue.JsonNumber(Numeric.of(new BigDecimal(take())).value()));
        } else if (token.matches("true|false|null")) {
            return constant(json(take()));
        } else if (token.startsWith("$")) {
            return token.length() == 1
                    ? PathNode.of(Kind.ROOT, take())
                    : PathNode.of(Kind.VARIABLE, unquoted(take().substring(1)));
        } else if (filters > 0 && accept("@")) {
            return PathNode.of(Kind.CURRENT, "@");
        }
        require(subscripts > 0 && accept("last"));
        return PathNode.of(Kind.LAST, "last");
    }

    private PathNode accessors(PathNode start) {
        PathNode path = start;
        while (true) {
            if (accept(".")) {
                path = afterDot(path);
            } else if (accept("[")) {
                path = accept("*") ? PathNode.of(Kind.ANY_ELEMENT, "[*]", path) : elements(path);
                expect("]");
            } else if (accept("?")) {
                expect("(");
                filters++;
                path = PathNode.of(Kind.FILTER, "", path, checked(closed(or()), true));
                filters--;
            } else {
                return path;
            }
        }
    }

    private PathNode afterDot(PathNode base) {
        if (accept("*")) {
            return PathNode.of(Kind.ANY_KEY, ".*", base);
        } else if (accept("**")) {
            if (!accept("{")) {
                return PathNode.of(Kind.DESCENDANTS, "", base, constant(json("0")), PathNode.of(Kind.LAST, "last"));
            }
            PathNode least = depth();
            PathNode greatest = accept("to") ? depth() : least;
            expect("}");
            return PathNode.of(Kind.DESCENDANTS, "", base, least, greatest);
        }
        require(token.matches("(?s)\".+|(?!\\d)" + WORD));
        String name = take();
        if (!accept("(")) {
            return PathNode.of(Kind.KEY, unquoted(name), base);
        }
        String method = name.toLowerCase(Locale.ROOT);
        if (MISSING_METHODS.contains(method)) {
            throw SqlError.unsupported("the jsonpath method ." + method + "()");
        }
        require(METHODS.contains(method));
        return closed(PathNode.of(Kind.METHOD, method, base));
    }

    private PathNode depth() {
        require(token.matches("last|\\d{1,9}"));
        return accept("last") ? PathNode.of(Kind.LAST, "last") : primary();
    }

    private PathNode elements(PathNode base) {
        List<PathNode> operands = new ArrayList<>(List.of(base));
        subscripts++;
        do {
            PathNode first = checked(sum(), false);
            operands.add(first);
            operands.add(accept("to") ? checked(sum(), false) : first);
        } while (accept(","));
        subscripts--;
        return new PathNode(Kind.ELEMENTS, JsonValue.NULL, operands);
    }

    private PathNode string() {
        require(token.length() > 1 && token.startsWith("\""));
        return PathNode.of(Kind.CONSTANT, unquoted(take()));
    }

    /** Beyond JSON's escapes, a backslash before any other character stands for that character. */
    private static String unquoted(String word) {
        if (!word.startsWith("\"")) {
            return word;
        }
        String escaped = Pattern.compile("\\\\x(\\p{XDigit}{2})|\\\\(.)|[\\x00-\\x1f]", Pattern.DOTALL)
                .matcher(word)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) != null
                                ? "\\u00" + found.group(1)
                                : found.group(2) == null
                                        ? "\\u%04x"
                                                .formatted((int) found.group().charAt(0))
                                        : found.group(2).equals("v")
                                                ? "\\u000b"
                                                : "\"\\bfnrtu".contains(found.group(2))
                                                        ? found.group()
                                                        : found.group(2)));
        return ((JsonValue.JsonString) json(escaped)).value().toString();
    }

    private static JsonValue json(String text) {
        Bytes bytes = Bytes.utf8(text);
        return JsonValue.parse(bytes.array(), 0, bytes.length());
    }

    private static PathNode constant(JsonValue value) {
        return new PathNode(Kind.CONSTANT, value, List.of());
    }

    private PathNode checked(PathNode node, boolean predicate) {
        require(node.kind().isPredicate() == predicate);
        return node;
    }

    private PathNode closed(PathNode inner) {
        expect(")");
        return inner;
    }

    private String take() {
        String taken = token;
        token = tokens.find() ? tokens.group(1) : "";
        return taken;
    }

    private boolean accept(String word) {
        boolean found = token.equalsIgnoreCase(word);
        if (found) {
            take();
        }
        return found;
    }

    private void expect(String word) {
        require(accept(word));
    }

    private void require(boolean holds) {
        if (!holds) {
            throw SqlState.SYNTAX_ERROR.error(
                    "syntax error %s of jsonpath input", token.isEmpty() ? "at end" : "at or near \"" + token + '"');
        }
    }
}
