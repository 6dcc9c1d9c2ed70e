package io.skein.exec.file;

import io.skein.core.error.SqlState;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;

/** Finds a character set by PostgreSQL's name for it or by Java's. */
public final class Encodings {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private static final Map<String, String> JAVA_NAMES = Map.ofEntries(
            Map.entry("UTF8", "UTF-8"),
            Map.entry("UNICODE", "UTF-8"),
            Map.entry("SQLASCII", "UTF-8"),
            Map.entry("UTF16LE", "UTF-16LE"),
            Map.entry("UTF16BE", "UTF-16BE"),
            Map.entry("LATIN7", "ISO-8859-13"),
            Map.entry("LATIN10", "ISO-8859-16"),
            Map.entry("KOI8R", "KOI8-R"),
            Map.entry("KOI8U", "KOI8-U"),
            Map.entry("SJIS", "windows-31j"),
            Map.entry("UHC", "x-windows-949"),
            Map.entry("EUCCN", "GB2312"));

    private Encodings() {}

    public static Charset named(String name) {
        String key = name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "");
        String javaName = key.matches("WIN\\d+")
                ? "cp" + key.substring(3)
                : key.matches("ISO8859\\d+") ? "ISO-8859-" + key.substring(7) : JAVA_NAMES.getOrDefault(key, name);
        try {
            return Charset.forName(javaName);
        } catch (IllegalArgumentException unknown) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("\"%s\" is not a valid encoding name", name);
        }
    }
}
