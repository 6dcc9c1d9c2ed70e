package io.skein.core.type;

/** What becomes of a type's {@linkplain SqlType#printJson JSON text} in a document. */
public enum JsonShape {
    /** It is quoted. */
    STRING,
    /** It stands bare, unless it is NaN or an infinity, which JSON has no number for. */
    NUMBER,
    /** It stands bare, as {@code true} does. */
    LITERAL,
    /** It is a document itself, and so cannot name a member of an object. */
    DOCUMENT
}
