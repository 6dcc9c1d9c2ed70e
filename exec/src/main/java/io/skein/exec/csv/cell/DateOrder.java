package io.skein.exec.csv.cell;

/** The order of day, month and year in a date that is all digits. */
public enum DateOrder {
    DMY,
    MDY,
    YMD;

    int bit() {
        return 1 << ordinal();
    }
}
