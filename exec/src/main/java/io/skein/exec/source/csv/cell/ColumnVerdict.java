package io.skein.exec.source.csv.cell;

import static io.skein.core.error.SqlState.INVALID_DATETIME_FORMAT;
import static io.skein.core.error.SqlState.INVALID_TEXT_REPRESENTATION;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Concludes from a column's {@link ColumnProfile} how to read it, or says which option must decide. */
public final class ColumnVerdict {
    /** As in PostgreSQL. It holds once an option has said that cells with years of two digits are dates. */
    private static final int USUAL_FIRST_YEAR = 1970;

    private static final Pattern DATE_NAME =
            Pattern.compile("(?i)(.*[_ ])?(?<!to.|by.)(date|datum|dob|at|on)|date.of.*");

    private final String file;
    private final String name;
    private final ColumnProfile cells;
    private final Conventions given;
    private final @Nullable SqlType givenType;

    public ColumnVerdict(String file, String name, ColumnProfile cells, @Nullable SqlType givenType) {
        this.file = file;
        this.name = name;
        this.cells = cells;
        this.given = cells.given;
        this.givenType = givenType;
    }

    /** @param marksOfFile the decimal marks that the file's delimiter and its columns speak for */
    public Reading conclude(Set<DecimalMark> marksOfFile) {
        SqlType found = givenType != null ? givenType : typeOfCells();
        Reading.Family family = Reading.Family.of(found);
        boolean spelled = family == Reading.Family.NUMBER || family == Reading.Family.DATE;
        DecimalMark mark = given.mark() != null ? given.mark() : spelled ? mark(marksOfFile) : DecimalMark.POINT;
        DateOrder order = given.order() != null ? given.order() : spelled ? order(marksOfFile) : DateOrder.YMD;
        boolean fractions = givenType == null && family == Reading.Family.NUMBER && cells.any(mark.fraction);
        return new Reading(
                fractions ? BuiltinTypes.NUMERIC : found,
                mark,
                order,
                Objects.requireNonNullElse(given.firstYear(), USUAL_FIRST_YEAR),
                givenType == null && mark == DecimalMark.POINT && !cells.any(Trait.RESPELLED));
    }

    private SqlType typeOfCells() {
        SqlType type = BuiltinTypes.TEXT;
        if (cells.areNumbers()) {
            type = numberType();
        } else if (cells.areAll(Cell.Kind.DATE)) {
            type = dateType();
        } else if (cells.areAll(Cell.Kind.TIME)) {
            requireNone(cells.any(Trait.SHORT_CLOCK), Trait.SHORT_CLOCK, "may be a time of day or not", "time");
            type = BuiltinTypes.TIME;
        } else if (cells.areAll(Cell.Kind.BOOLEAN) && cells.any(Trait.TRUTH)) {
            type = BuiltinTypes.BOOLEAN;
        }
        Trait stray = type.equals(BuiltinTypes.TEXT) ? cells.stray() : Trait.PLACEHOLDER;
        if (stray != null && cells.any(stray)) {
            throw doubt(
                    cells.any(Trait.DATE) ? INVALID_DATETIME_FORMAT : INVALID_TEXT_REPRESENTATION,
                    stray,
                    "is no value like the rest of its column; correct it, give it as null => '...', or give "
                            + types("text"));
        }
        return type;
    }

    private SqlType numberType() {
        if (!cells.areAmounts() && given.mark() == null) {
            requireNone(cells.any(Trait.ODD_SIGN), Trait.ODD_SIGN, "may be a negative number or not", "bigint");
            requireNone(cells.all(Trait.LIKE_CODE), Trait.NUMBER, "may be a number or a code", "bigint");
        }
        boolean days = cells.all(Trait.DAY_NUMBER) && DATE_NAME.matcher(name).matches();
        requireNone(days, Trait.DAY_NUMBER, "may be a spreadsheet's number for a day", "date");
        return cells.any(Trait.BEYOND_BIGINT) ? BuiltinTypes.NUMERIC : BuiltinTypes.BIGINT;
    }

    private SqlType dateType() {
        boolean someZones = cells.any(Trait.ZONE) && !cells.all(Trait.ZONE);
        requireNone(someZones, Trait.ZONE, "has a time zone, which others in its column lack", "timestamptz");
        return cells.any(Trait.ZONE)
                ? BuiltinTypes.TIMESTAMPTZ
                : cells.any(Trait.CLOCK) ? BuiltinTypes.TIMESTAMP : BuiltinTypes.DATE;
    }

    /** The rest of the file may confirm that a separator starts a fraction, but never that it groups thousands. */
    private DecimalMark mark(Set<DecimalMark> marksOfFile) {
        if (cells.any(Trait.NOT_WITH_POINT) && cells.any(Trait.NOT_WITH_COMMA)) {
            throw conflict(
                    INVALID_TEXT_REPRESENTATION, Trait.NOT_WITH_POINT, Trait.NOT_WITH_COMMA, "decimal separator");
        }
        DecimalMark mark = cells.provenMark();
        if (mark == null) {
            mark = cells.any(Trait.FRACTION_AFTER_COMMA) ? DecimalMark.COMMA : DecimalMark.POINT;
            boolean both = mark == DecimalMark.COMMA && cells.any(Trait.FRACTION_AFTER_POINT);
            if (both || (cells.any(mark.fraction) && !marksOfFile.equals(Set.of(mark)))) {
                throw markDoubt(mark.fraction, "may have a decimal or a thousands separator");
            }
        } else if (givenType == null
                && mark == DecimalMark.COMMA
                && cells.any(mark.fraction)
                && !cells.hasCurrency()
                && marksOfFile.contains(DecimalMark.POINT)) {
            throw markDoubt(Trait.NOT_WITH_POINT, "may have a decimal comma or be a list");
        }
        if (givenType == null && cells.any(Trait.LIST) && !cells.any(Trait.UNLIKE_LIST) && !cells.hasCurrency()) {
            throw markDoubt(Trait.LIST, "may be a number or a list");
        }
        return mark;
    }

    /** The countries that write decimal commas put the day first in a dotted date. Elsewhere either may come first. */
    private DateOrder order(Set<DecimalMark> marksOfFile) {
        List<DateOrder> orders = Stream.of(DateOrder.values())
                .filter(order -> !cells.any(order.ruledOut))
                .toList();
        if (orders.isEmpty()) {
            throw conflict(INVALID_DATETIME_FORMAT, Trait.NOT_DMY, Trait.NOT_MDY, "order of day and month");
        }
        boolean centuryIsOpen = cells.any(Trait.SHORT_YEAR) && given.firstYear() == null;
        String century = "first_year => 1950 if its years lie between 1950 and 2049, or " + types("text");
        boolean dayFirst = cells.all(Trait.DOTTED) && !marksOfFile.contains(DecimalMark.POINT);
        if (orders.size() > 1 && cells.any(Trait.ORDER_MATTERS) && !dayFirst) {
            String choices = orders.stream()
                    .map(order -> "'" + order.name().toLowerCase(Locale.ROOT) + "'")
                    .collect(Collectors.joining(" or "));
            throw doubt(
                    INVALID_DATETIME_FORMAT,
                    Trait.ORDER_MATTERS,
                    "is a date in more than one order; give date_order => " + choices
                            + (centuryIsOpen ? " with " + century : ""));
        }
        if (centuryIsOpen && givenType == null) {
            throw doubt(
                    INVALID_DATETIME_FORMAT,
                    Trait.SHORT_YEAR,
                    "may be a date of any century, or none; give " + century);
        }
        return orders.get(0);
    }

    private void requireNone(boolean inDoubt, Trait shown, String problem, String otherType) {
        if (inDoubt) {
            SqlState state = otherType.equals("bigint") ? INVALID_TEXT_REPRESENTATION : INVALID_DATETIME_FORMAT;
            String asWritten = shown == Trait.DAY_NUMBER ? "numeric" : "text";
            throw doubt(state, shown, problem + "; give " + types(otherType) + " or " + types(asWritten));
        }
    }

    private SqlError markDoubt(Trait shown, String problem) {
        return doubt(
                INVALID_TEXT_REPRESENTATION,
                shown,
                problem + "; give decimal_separator => '.' or ',', or " + types("text"));
    }

    private SqlError conflict(SqlState state, Trait one, Trait other, String what) {
        boolean oneIsLater = cells.first(one).line() > cells.first(other).line();
        ColumnProfile.Witness earlier = cells.first(oneIsLater ? other : one);
        return doubt(
                state,
                oneIsLater ? one : other,
                "has another %s than \"%s\" on line %d; correct one, or give %s"
                        .formatted(what, earlier.text(), earlier.line(), types("text")));
    }

    private SqlError doubt(SqlState state, Trait shown, String problem) {
        ColumnProfile.Witness cell = cells.first(shown);
        return state.error("\"%s\" %s", cell.text(), problem)
                .in(file + ", line " + cell.line() + ", column \"" + name + "\"");
    }

    private String types(String type) {
        String column = name.matches("[a-z_][a-z0-9_]*") ? name : '"' + name.replace("\"", "\"\"") + '"';
        return "types => '" + column.replace("'", "''") + " " + type + "'";
    }
}
