package io.skein.exec.csv.cell;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers what the cells of one column are, and concludes how to read them. */
public final class ColumnProfile {
    /** With so many words, and more of them than values, the rest of the column need not be looked at. */
    private static final int SURELY_TEXT = 100;
    /** Amounts or dates with up to one stray in so many cells are a damaged column rather than text. */
    private static final int CELLS_PER_STRAY = 3;

    private static final Pattern DATE_NAME = Pattern.compile(
            "(?i)(.*[_ ])?(date|datum|born|dob|birthday|birthdate|expiry|deadline)([_ ].*)?|.*[_ ](at|on|since|until)"
                    + "|(?!candi|man|up)[a-z]+dat(e|um)|[a-z]{2,}[a-df-z]ed|expires|sent|due|day|when|timestamp");

    private final Conventions given;
    private final NumberEvidence numbers = new NumberEvidence();
    private final DateEvidence dates = new DateEvidence();
    private final Witness stray = new Witness();
    private final Witness error = new Witness();
    private long cells;
    private long missing;
    private long booleans;
    private long times;
    private long numberWords;
    private long errors;
    private long strays;
    private boolean onlyLetterF = true;

    /** A value that contradicts the given conventions counts as text. */
    public ColumnProfile(Conventions given) {
        this.given = given;
    }

    public void add(Cell cell, long line) {
        if (cell.isAbsent()) {
            return;
        }
        cells++;
        if (strays > SURELY_TEXT && 2 * strays > cells) {
            strays++;
            return;
        }
        switch (kindOf(cell)) {
            case EMPTY, MISSING -> missing++;
            case NUMBER -> numbers.add(cell, line);
            case DATE -> dates.add(cell, line);
            case TIME -> times++;
            case BOOLEAN -> {
                booleans++;
                onlyLetterF &= cell.length() == 1 && cell.data[cell.start] == 'f';
            }
            case NUMBER_WORD -> {
                numberWords++;
                numbers.addWord();
            }
            case ERROR -> {
                errors++;
                error.note(cell, line);
            }
            case TEXT -> {
                strays++;
                stray.note(cell, line);
            }
        }
    }

    public boolean isEmpty() {
        return cells == 0;
    }

    /** What the column proves of the file. */
    public Conventions proven() {
        return new Conventions(
                holdsOnly(numbers.count + numberWords) && !numbers.isBetterText() ? numbers.provenMark() : null,
                holdsOnly(dates.count) ? dates.provenOrder() : null);
    }

    /**
     * How to read the column, as the given type or as the one that fits all its cells.
     *
     * @param pointIsUsual whether {@code 1.234} has a fraction unless something says otherwise
     * @throws Doubt if the user must decide
     */
    public Reading conclude(String name, @Nullable SqlType type, Conventions ofFile, boolean pointIsUsual) {
        Reading.Family family = type == null ? family(name) : Reading.Family.of(type);
        DecimalMark mark = DecimalMark.POINT;
        DateOrder order = DateOrder.YMD;
        if (family == Reading.Family.NUMBER || family == Reading.Family.DATE) {
            mark = given.mark() != null ? given.mark() : numbers.mark(ofFile.mark(), pointIsUsual);
            order = given.order() != null ? given.order() : dates.order(ofFile.order());
        }
        boolean plain = type == null && missing == 0 && numbers.plain && dates.plain && mark == DecimalMark.POINT;
        return new Reading(type == null ? typeOf(family, mark) : type, mark, order, plain);
    }

    private Cell.Kind kindOf(Cell cell) {
        Cell.Kind kind = cell.kind();
        DecimalMark mark = given.mark();
        DateOrder order = given.order();
        boolean contradicts = (kind == Cell.Kind.NUMBER && mark != null && (cell.number.marks & mark.bit()) == 0)
                || (kind == Cell.Kind.DATE
                        && order != null
                        && cell.date.evident == null
                        && (cell.date.orders & order.bit()) == 0);
        return contradicts ? Cell.Kind.TEXT : kind;
    }

    private Reading.Family family(String name) {
        if (numbers.count > 0 && holdsOnly(numbers.count + numberWords) && !numbers.isBetterText()) {
            requireNoError(name);
            requireNoSerials(name);
            return Reading.Family.NUMBER;
        }
        if (holdsOnly(dates.count) || holdsOnly(times) || (holdsOnly(booleans) && !onlyLetterF)) {
            requireNoError(name);
            return dates.count > 0 ? Reading.Family.DATE : Reading.Family.OTHER;
        }
        // Integers may be codes, of which some have letters; amounts and dates may not.
        long measures = Math.max(numbers.hasFractions() ? numbers.count : 0, dates.count);
        if (measures > 0 && (cells - missing - measures) * CELLS_PER_STRAY <= cells - missing) {
            boolean amongDates = measures == dates.count;
            Witness odd = stray.exists() || !amongDates ? stray : numbers.first;
            if (odd.exists()) {
                throw new Doubt(
                        amongDates ? SqlState.INVALID_DATETIME_FORMAT : SqlState.INVALID_TEXT_REPRESENTATION,
                        odd,
                        "is not a " + (amongDates ? "date" : "number") + " like the rest of its column; correct it,"
                                + " give it as null => '...', or give " + typesOption(name, "text"));
            }
        }
        return Reading.Family.TEXT;
    }

    private boolean holdsOnly(long count) {
        return count > 0 && count + missing + errors == cells;
    }

    private void requireNoError(String name) {
        if (error.exists()) {
            throw new Doubt(
                    SqlState.INVALID_TEXT_REPRESENTATION,
                    error,
                    "is a spreadsheet's error; correct it, give it as null => '...', or give "
                            + typesOption(name, "text"));
        }
    }

    private void requireNoSerials(String name) {
        if (numbers.allSerials && DATE_NAME.matcher(name).matches()) {
            throw new Doubt(
                    SqlState.INVALID_DATETIME_FORMAT,
                    numbers.first,
                    "may be a spreadsheet's number for a day; give " + typesOption(name, "date") + " or "
                            + typesOption(name, "bigint"));
        }
    }

    private SqlType typeOf(Reading.Family family, DecimalMark mark) {
        return switch (family) {
            case NUMBER -> numbers.type(mark);
            case DATE -> dates.type();
            case OTHER -> times > 0 ? SqlType.TIME : SqlType.BOOLEAN;
            case TEXT -> SqlType.TEXT;
        };
    }

    private static String typesOption(String name, String type) {
        String column = name.matches("[a-z_][a-z0-9_]*") ? name : '"' + name.replace("\"", "\"\"") + '"';
        return "types => '" + column.replace("'", "''") + " " + type + "'";
    }
}
