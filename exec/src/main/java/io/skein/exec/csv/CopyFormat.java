package io.skein.exec.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Bytes;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How a file is written.
 *
 * @param quote of the csv format, as is {@code escape}
 * @param nullText what an unquoted NULL looks like
 */
public record CopyFormat(boolean csv, Header header, byte delimiter, byte quote, byte escape, Bytes nullText) {
    private static final Set<String> OPTIONS =
            Set.of("format", "header", "delimiter", "null", "quote", "escape", "encoding", "freeze");
    private static final Set<String> UNSUPPORTED_OPTIONS =
            Set.of("default", "on_error", "reject_limit", "log_verbosity");
    /** In the text format these mean something after a backslash, or may come to. */
    private static final String ESCAPE_LETTERS = "\\.abcdefghijklmnopqrstuvwxyz0123456789";

    /** What to do with the first line. */
    public enum Header {
        NONE,
        SKIP,
        MATCH
    }

    /** The format that COPY's options describe. A flag without a value is given as {@code true}. */
    public static CopyFormat of(Map<String, String> options) {
        options.keySet().forEach(CopyFormat::requireKnown);
        requireUtf8(options.getOrDefault("encoding", "utf8"));
        boolean csv = isCsv(options.getOrDefault("format", "text"));
        if (!csv && (options.containsKey("quote") || options.containsKey("escape"))) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("COPY QUOTE and ESCAPE require CSV mode");
        }
        String quote = options.getOrDefault("quote", "\"");
        CopyFormat format = new CopyFormat(
                csv,
                header(options.getOrDefault("header", "false")),
                oneByte("delimiter", options.getOrDefault("delimiter", csv ? "," : "\t")),
                oneByte("quote", quote),
                oneByte("escape", options.getOrDefault("escape", quote)),
                Bytes.utf8(options.getOrDefault("null", csv ? "" : "\\N")));
        format.requireUnambiguous();
        return format;
    }

    private static void requireKnown(String option) {
        if (UNSUPPORTED_OPTIONS.contains(option)) {
            throw SqlError.unsupported("COPY option " + option.toUpperCase(Locale.ROOT));
        }
        if (!OPTIONS.contains(option)) {
            throw SqlState.SYNTAX_ERROR.error("option \"%s\" not recognized", option);
        }
    }

    private static void requireUtf8(String encoding) {
        if (!encoding.matches("(?i)utf[-_]?8|unicode")) {
            throw SqlError.unsupported("COPY in the encoding " + encoding);
        }
    }

    private static boolean isCsv(String format) {
        return switch (format) {
            case "csv" -> true;
            case "text" -> false;
            case "binary" -> throw SqlError.unsupported("COPY in the binary format");
            default -> throw SqlState.INVALID_PARAMETER_VALUE.error("COPY format \"%s\" not recognized", format);
        };
    }

    private static Header header(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "on", "1" -> Header.SKIP;
            case "false", "off", "0" -> Header.NONE;
            case "match" -> Header.MATCH;
            default -> throw SqlState.SYNTAX_ERROR.error("header requires a Boolean value or \"match\"");
        };
    }

    private static byte oneByte(String option, String value) {
        Bytes bytes = Bytes.utf8(value);
        if (bytes.length() != 1) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("COPY %s must be a single one-byte character", option);
        }
        if (value.equals("\n") || value.equals("\r")) {
            throw invalid(option + " cannot be newline or carriage return");
        }
        return bytes.array()[0];
    }

    private void requireUnambiguous() {
        String nulls = nullText.toString();
        if (nulls.indexOf('\n') >= 0 || nulls.indexOf('\r') >= 0) {
            throw invalid("null representation cannot use newline or carriage return");
        }
        if (csv ? delimiter == quote : ESCAPE_LETTERS.indexOf(delimiter) >= 0) {
            throw invalid("delimiter cannot be \"" + (char) delimiter + "\"");
        }
        if (nulls.indexOf(delimiter) >= 0 || (csv && nulls.indexOf(quote) >= 0)) {
            throw invalid("delimiter and quote must not appear in the NULL specification");
        }
    }

    private static SqlError invalid(String problem) {
        return SqlState.INVALID_PARAMETER_VALUE.error("COPY %s", problem);
    }
}
