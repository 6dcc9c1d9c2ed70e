package io.skein.exec.replication.publisher;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits either form of a libpq connection string into options. Any part may be a password, so errors quote none. */
final class ConnectionSyntax {
    private static final Pattern SCHEME = Pattern.compile("postgres(ql)?://");
    private static final Pattern PAIR = Pattern.compile(
            "([^\\s=]++)\\s*+=\\s*+(?:'((?:[^'\\\\]++|\\\\.)*+)'|(?!')((?:[^\\s\\\\]++|\\\\.)*+))\\s*+",
            Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);
    private static final Pattern URI =
            Pattern.compile("(?:([^:/]*)(?::([^/]*))?@)?([^/?@]*)(?:/([^?@]*))?(?:\\?(.*))?", Pattern.DOTALL);
    private static final Pattern ADDRESS = Pattern.compile("(?:\\[([^]]+)]|([^:\\[]*))(?::(.*))?", Pattern.DOTALL);

    private ConnectionSyntax() {}

    /** An option with an empty value counts as absent, and of two with one name the later holds. */
    static Map<String, String> options(String text) {
        Matcher scheme = SCHEME.matcher(text);
        Map<String, String> options =
                scheme.lookingAt() ? ofUri(text.substring(scheme.end())) : ofPairs(text.stripLeading());
        options.values().removeIf(String::isEmpty);
        return options;
    }

    static SqlError invalid(String problem) {
        return SqlState.SYNTAX_ERROR.error("invalid connection string: %s", problem);
    }

    /** A backslash stands for the character after it. */
    static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll("$1");
    }

    private static Map<String, String> ofPairs(String text) {
        Map<String, String> options = new LinkedHashMap<>();
        Matcher pair = PAIR.matcher(text);
        for (int at = 0; at < text.length(); at = pair.end()) {
            if (!pair.region(at, text.length()).lookingAt()) {
                throw invalid("expected keyword=value at character " + (at + 1)
                        + "; a value with spaces needs single quotes around it");
            }
            String value = Objects.requireNonNullElse(pair.group(2), pair.group(3));
            options.put(pair.group(1), unescaped(value));
        }
        return options;
    }

    private static Map<String, String> ofUri(String afterScheme) {
        Matcher uri = URI.matcher(afterScheme);
        if (!uri.matches()) {
            throw malformedUri();
        }
        Map<String, String> options = new LinkedHashMap<>();
        options.put("user", decoded(uri.group(1)));
        options.put("password", decoded(uri.group(2)));
        options.put("dbname", decoded(uri.group(4)));
        putAddresses(uri.group(3), options);
        for (String parameter : Objects.requireNonNullElse(uri.group(5), "").split("&", -1)) {
            int equals = parameter.indexOf('=');
            if (parameter.equals("ssl=true")) {
                options.put("sslmode", "require");
            } else if (equals > 0) {
                options.put(decoded(parameter.substring(0, equals)), decoded(parameter.substring(equals + 1)));
            } else if (!parameter.isEmpty()) {
                throw malformedUri();
            }
        }
        return options;
    }

    private static void putAddresses(String list, Map<String, String> options) {
        StringJoiner hosts = new StringJoiner(",");
        StringJoiner ports = new StringJoiner(",");
        for (String item : list.split(",", -1)) {
            Matcher address = ADDRESS.matcher(item);
            if (!address.matches()) {
                throw malformedUri();
            }
            hosts.add(decoded(address.group(1) == null ? address.group(2) : address.group(1)));
            ports.add(decoded(address.group(3)));
        }
        options.put("host", hosts.toString());
        options.put("port", ports.toString());
    }

    private static String decoded(@Nullable String part) {
        try {
            return part == null ? "" : URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException quotesThePart) {
            throw malformedUri();
        }
    }

    private static SqlError malformedUri() {
        return invalid("the URI is malformed; percent-encode any of % / @ ? in its parts");
    }
}
