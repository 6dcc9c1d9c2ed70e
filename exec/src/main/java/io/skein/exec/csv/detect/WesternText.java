package io.skein.exec.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.file.Encodings;
import io.skein.exec.file.TextInput;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Checks that text which is not UTF-8 is plausible as Windows-1252. Any bytes can be decoded so, but Cyrillic, East
 * Asian, DOS and Mac text then has words of nothing but accents, or symbols inside words.
 */
final class WesternText {
    private static final int BUFFER_BYTES = 64 << 10;
    private static final int FOREIGN_WORD = 3;
    private static final int FOREIGN_RUN = 5;
    private static final String INSIDE_WORDS = "’´–—…·°®™×\u00a0\u00ad";
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final byte[] OLD_WORKBOOK = {(byte) 0xd0, (byte) 0xcf, 0x11, (byte) 0xe0};

    private final char[] characters = decodedBytes(Encodings.WINDOWS_1252);
    private char beforeRun = ' ';
    private char earlier = ' ';
    private char last = ' ';
    private int run;
    private boolean runVaries;
    private long line = 1;
    private long implausibleLine;

    private WesternText() {}

    /** @param notUtf8 the error of reading it as UTF-8 */
    static void require(CsvText text, SqlError notUtf8) {
        WesternText check = new WesternText();
        byte[] bytes = new byte[BUFFER_BYTES];
        try (TextInput in = TextInput.open(text.input(), StandardCharsets.UTF_8)) {
            int count = in.read(bytes, 0, bytes.length);
            if (Arrays.equals(bytes, 0, 4, ZIP, 0, 4) || Arrays.equals(bytes, 0, 4, OLD_WORKBOOK, 0, 4)) {
                throw SqlState.BAD_COPY_FILE_FORMAT.error(
                        "\"%s\" is a workbook or an archive, not text; save it as CSV", text.name());
            }
            for (; count >= 0 && check.implausibleLine == 0; count = in.read(bytes, 0, bytes.length)) {
                text.checkCancelled().run();
                for (int at = 0; at < count; at++) {
                    check.add(bytes[at], text);
                }
            }
            check.add((byte) ' ', text);
        }
        if (check.implausibleLine > 0) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE.error(
                    "%s, and line %d does not look like Windows-1252; give encoding => '...'",
                    notUtf8.message(), check.implausibleLine);
        }
    }

    private void add(byte value, CsvText text) {
        if (value == 0) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE
                    .error(
                            "text cannot hold the byte 0x00; remove it, or name the file's encoding with encoding => '...'")
                    .in(text.name() + ", line " + line);
        }
        char next = characters[value & 0xff];
        if (implausibleLine == 0 && (value < 0 || last >= 0x80) && !isPlausible(next)) {
            implausibleLine = line;
        }
        line += next == '\r' || (next == '\n' && last != '\r') ? 1 : 0;
        earlier = last;
        last = next;
    }

    private boolean isPlausible(char next) {
        if (next == '\ufffd' || isUtf8(next) || (last >= 0x80 && isOddInsideWord(next))) {
            return false;
        }
        if (next >= 0x80 && next != '\u00a0') {
            beforeRun = run == 0 ? last : beforeRun;
            runVaries = run > 0 && (runVaries || next != last);
            run++;
            return !runVaries || run < FOREIGN_RUN;
        }
        boolean foreignWord =
                runVaries && run >= FOREIGN_WORD && !Character.isLetter(beforeRun) && !Character.isLetter(next);
        run = 0;
        runVaries = false;
        return !foreignWord;
    }

    /** How the UTF-8 of Western letters and punctuation looks, in a file that mixes both encodings. */
    private boolean isUtf8(char next) {
        boolean continuation = next > 0xff || (next >= 0xa0 && next < 0xc0);
        return (continuation && (last == 'Ã' || last == 'Â')) || (last == 'â' && next == '€');
    }

    private boolean isOddInsideWord(char next) {
        if (!Character.isLetter(earlier)) {
            return false;
        }
        if (Character.isUpperCase(last)) {
            return Character.isLowerCase(earlier) || Character.isLowerCase(next);
        }
        return Character.isLetter(next) && !Character.isLetter(last) && INSIDE_WORDS.indexOf(last) < 0;
    }

    private static char[] decodedBytes(Charset encoding) {
        byte[] all = new byte[256];
        for (int value = 0; value < all.length; value++) {
            all[value] = (byte) value;
        }
        return new String(all, encoding).toCharArray();
    }
}
