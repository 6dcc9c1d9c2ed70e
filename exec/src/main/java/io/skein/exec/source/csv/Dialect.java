package io.skein.exec.source.csv;

/** The characters that give delimited text its structure. {@link #NONE} stands for one that the text does not use. */
public record Dialect(byte delimiter, byte quote, byte escape) {
    /** Text never holds the character zero. */
    public static final byte NONE = 0;

    /** Whole lines, each as one field. */
    public static final Dialect LINES = new Dialect(NONE, NONE, NONE);
}
