package io.skein.exec.csv.cell;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import org.jspecify.annotations.Nullable;

/** What the numbers of one column have in common. */
final class NumberEvidence {
    private static final int BIGINT_DIGITS = 18;
    /** A spreadsheet's day numbers for the years 1927 to 2099. */
    private static final int FIRST_SERIAL = 10_000;

    private static final int LAST_SERIAL = 73_050;

    private final Witness pointOnly = new Witness();
    private final Witness commaOnly = new Witness();
    private final Witness either = new Witness();
    private int fractionMarks;
    private boolean beyondIntegers;
    private boolean code;
    private boolean leadingZero;
    private boolean allAddresses = true;
    private boolean allOddlySigned = true;
    private boolean allGroupedAlike = true;
    private boolean mixedCurrencies;
    private int currency;
    private int length;

    final Witness first = new Witness();
    long count;
    boolean plain = true;
    boolean allSerials = true;

    void add(Cell cell, long line) {
        NumberSpelling number = cell.number;
        first.note(cell, line);
        if (number.marks == DecimalMark.POINT.bit()) {
            pointOnly.note(cell, line);
        } else if (number.marks == DecimalMark.COMMA.bit()) {
            commaOnly.note(cell, line);
        } else if (number.fractionMarks != 0) {
            either.note(cell, line);
        }
        fractionMarks |= number.fractionMarks;
        beyondIntegers |= number.digits > BIGINT_DIGITS || number.hasExponent();
        code |= number.looksLikeCode();
        leadingZero |= number.hasLeadingZero();
        allAddresses = allAddresses && number.isAddress();
        plain &= number.plain && (number.marks & DecimalMark.POINT.bit()) != 0;
        allOddlySigned &= number.oddSign;
        allGroupedAlike &= number.isGroupedLikeCode() && (count == 0 || cell.length() == length);
        allSerials = allSerials && number.leadingInteger() >= FIRST_SERIAL && number.leadingInteger() <= LAST_SERIAL;
        mixedCurrencies |= currency != 0 && number.currency != 0 && currency != number.currency;
        currency = number.currency == 0 ? currency : number.currency;
        length = cell.length();
        count++;
    }

    void addWord() {
        beyondIntegers = true;
    }

    /** Whether numbers would lose something that the text has. */
    boolean isBetterText() {
        boolean codes = !hasFractions() && (code || allOddlySigned || allGroupedAlike || allAddresses);
        return mixedCurrencies || (currency == 0 && (leadingZero || codes));
    }

    boolean hasFractions() {
        return fractionMarks != 0;
    }

    /** The mark that the column proves, if it proves one. */
    @Nullable
    DecimalMark provenMark() {
        if (pointOnly.exists() == commaOnly.exists()) {
            return null;
        }
        return pointOnly.exists() ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /** @param pointIsUsual whether {@code 1.234} has a fraction unless something says otherwise */
    DecimalMark mark(@Nullable DecimalMark ofFile, boolean pointIsUsual) {
        if (pointOnly.exists() && commaOnly.exists()) {
            boolean pointFirst = pointOnly.line() < commaOnly.line();
            Witness earlier = pointFirst ? pointOnly : commaOnly;
            throw new Doubt(
                    SqlState.INVALID_TEXT_REPRESENTATION,
                    pointFirst ? commaOnly : pointOnly,
                    "has another decimal separator than " + earlier + " on line " + earlier.line()
                            + "; correct one, or read the column as text with the option types");
        }
        DecimalMark proven = provenMark();
        if (proven != null) {
            return proven;
        }
        if (!either.exists()) {
            return DecimalMark.POINT;
        }
        if (ofFile != null) {
            return ofFile;
        }
        if (pointIsUsual && fractionMarks == DecimalMark.POINT.bit()) {
            return DecimalMark.POINT;
        }
        throw new Doubt(
                SqlState.INVALID_TEXT_REPRESENTATION,
                either,
                "may have a decimal or a thousands separator; give decimal_separator => '.' or ','");
    }

    SqlType type(DecimalMark mark) {
        return beyondIntegers || (fractionMarks & mark.bit()) != 0 ? SqlType.NUMERIC : SqlType.BIGINT;
    }
}
