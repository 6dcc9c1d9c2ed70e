package io.skein.core.function.format;

import io.skein.core.type.TextBuffer;
import java.util.Arrays;

/** Remembers a short text for each of the days that were last printed. Rows share few days. */
final class DayTexts {
    private static final int SLOTS = 1 << 11;
    private static final int LONGEST = 16;

    private final int[] days = new int[SLOTS];
    private final byte[] lengths = new byte[SLOTS];
    private final byte[] texts = new byte[SLOTS * LONGEST];

    DayTexts() {
        Arrays.fill(days, Integer.MIN_VALUE);
    }

    /** Appends the day's text, or returns false if it is not known. */
    boolean print(int day, TextBuffer out) {
        int slot = day & (SLOTS - 1);
        if (days[slot] == day) {
            out.append(texts, slot * LONGEST, lengths[slot]);
        }
        return days[slot] == day;
    }

    void remember(int day, TextBuffer text) {
        int slot = day & (SLOTS - 1);
        if (text.length() <= LONGEST) {
            days[slot] = day;
            lengths[slot] = (byte) text.length();
            System.arraycopy(text.data(), 0, texts, slot * LONGEST, text.length());
        }
    }
}
