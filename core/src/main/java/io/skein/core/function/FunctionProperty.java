package io.skein.core.function;

/** A fact that is declared with a function, so that the planner and the executor need not know the function's name. */
public enum FunctionProperty {
    /** It converts its one argument to the call's type, and is written with {@code ::}. */
    CAST,
    /** It knows the cases or classes of letters, so {@code COLLATE "C"} changes its result. */
    READS_LETTERS,
    /** An argument that may have any type is cast to text before the call. */
    CASTS_TO_TEXT,
    /** It fails only for a value of absurd size, so a rule may move it past the filter that guards it. */
    HARDLY_FAILS,
    /** It hardly fails unless its second argument, a divisor, is zero. */
    DIVIDES,
    /** It is {@code LIKE} in some form: only its second argument, the pattern, can make it fail. */
    LIKE,
    /** It is true only if its two operands, each a range or a value, share a point, or if one is empty. */
    RANGES_MEET,
    /** It is {@code OVERLAPS}: true only if two periods, each a start and an end or a length, share a point. */
    PERIODS_MEET,
    /** Its first argument is the name of a sequence. */
    NAMES_SEQUENCE,

    /** For estimates: it tests text against a pattern, which few rows match. */
    MATCHES_PATTERN,
    /** For estimates: it is the negation of such a test, which most rows pass. */
    EXCLUDES_PATTERN,
    /** For estimates: it puts many values into few buckets. */
    COARSENS,
    /** For estimates: it has about as many results as its second argument, a divisor, is large. */
    REMAINDER,
    /** For estimates: it returns the integers from its first argument to its second, in steps of its third. */
    SERIES,

    /** An aggregate that counts the rows in which no argument is NULL. Over no rows it is 0, and all others are NULL. */
    COUNTS,
    /** An aggregate that gives a lone value back, and gives the result for a whole from the results for its parts. */
    FOLDS,
    /** An aggregate that equals the {@code numeric} quotient of {@code sum} and {@code count}. */
    EXACT_AVERAGE,
    /** An aggregate that gives the least of its values. */
    MINIMUM,
    /** An aggregate that gives the greatest of its values. */
    MAXIMUM,
    /** An aggregate that strings its rows together, so that their order shows and its state grows with each. */
    COLLECTS,
    /** An aggregate that is called with {@code WITHIN GROUP}. The ordered argument comes last in its signature. */
    ORDERED_SET
}
