package io.skein.exec.source.csv.cell;

/** Something that a cell's spelling shows. A set of traits is an {@code int} of their bits. */
enum Trait {
    NUMBER,
    DATE,
    WORD,
    PLACEHOLDER,
    /** PostgreSQL would not read it as it stands. */
    RESPELLED,

    NOT_WITH_POINT,
    NOT_WITH_COMMA,
    FRACTION_AFTER_POINT,
    FRACTION_AFTER_COMMA,
    BEYOND_BIGINT,
    /** As in the postal code {@code 01067} or the diagnosis {@code 008.45}. */
    LEADING_ZERO,
    /** An integer would lose part of it: {@code +4930123456}, {@code 12E45}. */
    CODE,
    /** Three groups or more of three digits each, as in {@code 555 123 456} or {@code 192.168.100.200}. */
    EVEN_GROUPS,
    /** It is a code if the whole column is written so: {@code +44}, {@code 1.}, {@code 10.100.200.100}. */
    LIKE_CODE,
    /** {@code (250)}, {@code 250-} */
    ODD_SIGN,
    /** Groups of three digits between commas or spaces: {@code 101,102}. */
    LIST,
    /** It has a separator and is no such list. */
    UNLIKE_LIST,
    /** It is among the numbers that a spreadsheet has for the days from 1927 to 2099. */
    DAY_NUMBER,

    NOT_DMY,
    NOT_MDY,
    NOT_YMD,
    /** Two orders give different days. */
    ORDER_MATTERS,
    /** It has points and ends in a full year: {@code 01.02.2024}. */
    DOTTED,
    SHORT_YEAR,
    CLOCK,
    ZONE,
    /** {@code 3:45}, which may be minutes and seconds, or a score. */
    SHORT_CLOCK,
    /** A boolean other than {@code f}. */
    TRUTH;

    final int bit = 1 << ordinal();

    int when(boolean shown) {
        return shown ? bit : 0;
    }

    boolean isIn(int traits) {
        return (traits & bit) != 0;
    }
}
