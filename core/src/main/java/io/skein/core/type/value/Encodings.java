package io.skein.core.type.value;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The names of encodings, and the errors of converting from them. */
public final class Encodings {
    /** Each line has Java's name of an encoding, and then PostgreSQL's names for it without their punctuation. */
    private static final Map<String, String> JAVA_NAMES = table("""
            UTF-8 utf8 unicode sqlascii
            ISO-8859-1 latin1 iso88591
            ISO-8859-2 latin2 iso88592
            ISO-8859-3 latin3 iso88593
            ISO-8859-4 latin4 iso88594
            ISO-8859-5 iso88595
            ISO-8859-6 iso88596
            ISO-8859-7 iso88597
            ISO-8859-8 iso88598
            ISO-8859-9 latin5 iso88599
            ISO-8859-10 latin6 iso885910
            ISO-8859-13 latin7 iso885913
            ISO-8859-14 latin8 iso885914
            ISO-8859-15 latin9 iso885915
            ISO-8859-16 latin10 iso885916
            IBM866 win866 windows866 alt
            x-windows-874 win874 windows874
            windows-1250 win1250 windows1250
            windows-1251 win1251 windows1251 win
            windows-1252 win1252 windows1252
            windows-1253 win1253 windows1253
            windows-1254 win1254 windows1254
            windows-1255 win1255 windows1255
            windows-1256 win1256 windows1256
            windows-1257 win1257 windows1257
            windows-1258 win1258 windows1258 abc tcvn tcvn5712 vscii
            KOI8-R koi8r koi8
            KOI8-U koi8u
            windows-31j sjis shiftjis mskanji win932 windows932
            x-SJIS_0213 shiftjis2004
            x-eucJP-Open eucjp
            EUC-JIS-2004 eucjis2004
            GB2312 euccn
            GBK gbk win936 windows936
            GB18030 gb18030
            Big5 big5 win950 windows950
            x-EUC-TW euctw
            EUC-KR euckr
            x-windows-949 uhc win949 windows949
            x-Johab johab
            MULE-INTERNAL muleinternal
            """);

    private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");

    private Encodings() {}

    /** The encoding that PostgreSQL knows by this name. */
    public static Charset named(String name) {
        String javaName = JAVA_NAMES.get(key(name));
        if (javaName == null) {
            throw invalidName(name);
        }
        if (!Charset.isSupported(javaName)) {
            throw SqlError.unsupported("encoding \"" + name + "\"");
        }
        return Charset.forName(javaName);
    }

    /** A file may also have an encoding that only Java knows, such as UTF-16 or that of DOS. */
    public static Charset ofFile(String name) {
        try {
            return JAVA_NAMES.containsKey(key(name)) ? named(name) : Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw invalidName(name);
        }
    }

    /** The error for a decoder's failure. As in PostgreSQL, a byte that the encoding leaves unused has its own state. */
    public static SqlError undecodable(boolean unused, Charset encoding) {
        return unused
                ? SqlState.UNTRANSLATABLE_CHARACTER.error(
                        "a byte sequence is no character in encoding \"%s\"", encoding)
                : SqlState.CHARACTER_NOT_IN_REPERTOIRE.error("invalid byte sequence for encoding \"%s\"", encoding);
    }

    private static String key(String name) {
        return PUNCTUATION.matcher(Ascii.toLowerCase(name)).replaceAll("");
    }

    private static SqlError invalidName(String name) {
        return SqlState.INVALID_PARAMETER_VALUE.error("\"%s\" is not a valid encoding name", name);
    }

    private static Map<String, String> table(String lines) {
        Map<String, String> javaNames = new HashMap<>();
        for (String line : lines.lines().toList()) {
            String[] names = line.split(" ", -1);
            for (int alias = 1; alias < names.length; alias++) {
                javaNames.put(names[alias], names[0]);
            }
        }
        return Map.copyOf(javaNames);
    }
}
