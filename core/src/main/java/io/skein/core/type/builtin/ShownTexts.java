package io.skein.core.type.builtin;

import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import java.io.StringReader;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The texts of the types that are only stored and shown. Each method gives PostgreSQL's spelling of its input, or null if that is malformed. */
final class ShownTexts {
    private static final Pattern LEXEME = Pattern.compile(
            "\\s*+(?:'((?:[^'\\\\]++|''|\\\\.)++)'|((?:[^\\s:'\\\\]|\\\\.)(?:[^\\s:\\\\]++|\\\\.)*+))(?::(\\d{1,9}[a-dA-D*]?(?:,\\d{1,9}[a-dA-D*]?)*+))?(?=\\s|$)",
            Pattern.DOTALL);
    private static final Pattern PAIR = Pattern.compile(
            "\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|(?:[^\\s=\"\\\\]++|\\\\.)++)\\s*=>\\s*(\"(?:[^\"\\\\]++|\\\\.)*+\"|(?:[^\\s,\"\\\\]++|\\\\.)++)\\s*(?:,|$)",
            Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>]*\\?>");
    private static final int LAST_POSITION = 16_383;

    private ShownTexts() {}

    static @Nullable String bits(String text) {
        if (text.matches("[xX]\\p{XDigit}*")) {
            return text.chars()
                    .skip(1)
                    .mapToObj(digit -> Integer.toBinaryString(16 + Character.digit(digit, 16))
                            .substring(1))
                    .collect(Collectors.joining());
        }
        return text.matches("[bB]?[01]*") ? text.replaceFirst("[bB]", "") : null;
    }

    /** A {@code macaddr8} that has six bytes gets two fixed ones in its middle. */
    static @Nullable String hardwareAddress(String text, int bytes) {
        String digits = text.strip().replaceAll("[-:.]", "");
        if (bytes == 8 && digits.length() == 12) {
            digits = digits.substring(0, 6) + "fffe" + digits.substring(6);
        }
        return digits.matches("\\p{XDigit}{" + 2 * bytes + "}")
                ? HexFormat.ofDelimiter(":").formatHex(HexFormat.of().parseHex(digits))
                : null;
    }

    /** A declaration that says nothing but the version is dropped. No entity is expanded, and nothing outside the text is read. */
    static String xml(String text) {
        Matcher declaration = DECLARATION.matcher(text);
        String content = declaration.lookingAt() ? text.substring(declaration.end()) : text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        boolean isDocument = content.contains("<!DOCTYPE");
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, !isDocument);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(
                    new StringReader(isDocument ? content : "<content>" + content + "</content>"));
            while (reader.hasNext()) {
                reader.next();
            }
        } catch (XMLStreamException malformed) {
            throw SqlState.INVALID_XML_CONTENT.error(
                    "invalid XML content: %s",
                    String.valueOf(malformed.getMessage()).replace('\n', ' '));
        }
        return content.length() == text.length() || declaration.group().contains("standalone")
                ? text
                : content.replaceFirst("^\n", "");
    }

    /** A {@code tsvector} lists each lexeme once, in order, with each position once under its greatest weight. */
    static String lexemes(String text) {
        Map<Bytes, Map<Integer, Character>> lexemes = new TreeMap<>();
        boolean wellFormed = forEach(LEXEME, text, found -> {
            String word = found.group(1) == null
                    ? unescaped(found.group(2))
                    : found.group(1).replaceAll("(?s)\\\\(.)|'(')", "$1$2");
            Map<Integer, Character> positions = lexemes.computeIfAbsent(Bytes.utf8(word), key -> new TreeMap<>());
            for (String position : found.group(3) == null
                    ? new String[0]
                    : found.group(3).toUpperCase(Locale.ROOT).replace('*', 'A').split(",", -1)) {
                char last = position.charAt(position.length() - 1);
                positions.merge(
                        Math.min(Integer.parseInt(position.replaceAll("\\D", "")), LAST_POSITION),
                        last >= 'A' ? last : 'D',
                        (one, other) -> (char) Math.min(one, other));
            }
        });
        if (!wellFormed || lexemes.values().stream().anyMatch(positions -> positions.containsKey(0))) {
            throw SqlState.SYNTAX_ERROR.error("syntax error in tsvector: \"%s\"", text);
        }
        StringJoiner out = new StringJoiner(" ");
        lexemes.forEach((word, positions) -> out.add("'"
                + word.toString().replace("\\", "\\\\").replace("'", "''") + "'"
                + positions.entrySet().stream()
                        .map(at -> at.getKey()
                                + (at.getValue() == 'D' ? "" : at.getValue().toString()))
                        .collect(Collectors.joining(",", positions.isEmpty() ? "" : ":", ""))));
        return out.toString();
    }

    /** An {@code hstore} lists each key once, the shorter first. */
    static String pairs(String text) {
        Map<Bytes, String> pairs =
                new TreeMap<>(Comparator.comparingInt(Bytes::length).thenComparing(Comparator.naturalOrder()));
        if (!forEach(
                PAIR,
                text,
                found -> pairs.putIfAbsent(
                        Bytes.utf8(unquoted(found.group(1))),
                        found.group(2).equalsIgnoreCase("null") ? "NULL" : quoted(unquoted(found.group(2)))))) {
            throw SqlState.SYNTAX_ERROR.error("syntax error in hstore: \"%s\"", text);
        }
        return pairs.entrySet().stream()
                .map(pair -> quoted(pair.getKey().toString()) + "=>" + pair.getValue())
                .collect(Collectors.joining(", "));
    }

    /** Returns whether the matches cover the text. */
    private static boolean forEach(Pattern item, String text, Consumer<Matcher> action) {
        Matcher matcher = item.matcher(text);
        int end = 0;
        for (; matcher.region(end, text.length()).lookingAt(); end = matcher.end()) {
            action.accept(matcher);
        }
        return text.substring(end).isBlank();
    }

    private static String unquoted(String word) {
        return unescaped(word.startsWith("\"") ? word.substring(1, word.length() - 1) : word);
    }

    private static String unescaped(String word) {
        return ESCAPE.matcher(word).replaceAll("$1");
    }

    private static String quoted(String word) {
        return '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
