package io.skein.exec.source.csv.cell;

/** What separates a number's fraction. The other mark may then group its thousands. */
public enum DecimalMark {
    POINT('.', Trait.NOT_WITH_POINT, Trait.FRACTION_AFTER_POINT),
    COMMA(',', Trait.NOT_WITH_COMMA, Trait.FRACTION_AFTER_COMMA);

    final char character;
    final Trait ruledOut;
    final Trait fraction;

    DecimalMark(char character, Trait ruledOut, Trait fraction) {
        this.character = character;
        this.ruledOut = ruledOut;
        this.fraction = fraction;
    }
}
