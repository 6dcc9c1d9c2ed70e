package io.skein.exec.source.csv.cell;

/** The order of day, month and year in a date that is all digits. */
public enum DateOrder {
    DMY(Trait.NOT_DMY, 2, 1, 0),
    MDY(Trait.NOT_MDY, 2, 0, 1),
    YMD(Trait.NOT_YMD, 0, 1, 2);

    final Trait ruledOut;
    final int yearPart;
    final int monthPart;
    final int dayPart;

    DateOrder(Trait ruledOut, int yearPart, int monthPart, int dayPart) {
        this.ruledOut = ruledOut;
        this.yearPart = yearPart;
        this.monthPart = monthPart;
        this.dayPart = dayPart;
    }
}
