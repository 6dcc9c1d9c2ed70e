package io.skein.exec.csv.cell;

/** What separates a number's fraction. The other mark may then group its thousands. */
public enum DecimalMark {
    POINT('.'),
    COMMA(',');

    final char character;

    DecimalMark(char character) {
        this.character = character;
    }

    int bit() {
        return 1 << ordinal();
    }
}
