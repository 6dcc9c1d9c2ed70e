package io.skein.core.type;

/** What the numbers of a date such as {@code 01/02/03} mean, as {@code DateStyle} says. */
public enum FieldOrder {
    MDY,
    DMY,
    YMD
}
