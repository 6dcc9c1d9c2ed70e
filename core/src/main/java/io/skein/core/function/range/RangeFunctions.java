package io.skein.core.function.range;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.range.Bound;
import io.skein.core.type.range.Range;
import io.skein.core.type.range.RangeType;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** The functions and operators of ranges. Each is written once, and has an overload for every range type. */
public final class RangeFunctions {
    private RangeFunctions() {}

    /** What a call site unpacks its arguments into, and builds its result in. */
    private record Unpacked(Range first, Range second, Range result) {}

    public static void define(Family family) {
        for (RangeType type : RangeType.BUILT_IN) {
            defineParts(family, type);
            defineTests(family, type);
            family.function("+", type, type, type).rows(RangeFunctions::union);
            family.function("*", type, type, type).rows(RangeFunctions::intersection);
            family.function("-", type, type, type).rows(RangeFunctions::difference);
            family.function("range_merge", type, type, type).total().rows(RangeFunctions::merge);
        }
    }

    private static void defineParts(Family family, RangeType type) {
        SqlType subtype = type.subtype();
        family.function(type.catalogName(), type, subtype, subtype, TEXT)
                .optional(1)
                .takingNulls()
                .rows(RangeFunctions::construct);
        family.function("isempty", BOOLEAN, type)
                .total()
                .tests(row -> first(row).isEmpty());
        defineBound(family, type, "lower", Range::lower);
        defineBound(family, type, "upper", Range::upper);
    }

    private static void defineBound(Family family, RangeType type, String name, Function<Range, Bound> bound) {
        family.function(name, type.subtype(), type).total().rows(row -> {
            Range range = first(row);
            if (range.isEmpty()) {
                row.setNull();
            } else {
                row.result().copyRow(row.index(), bound.apply(range).value(), 0);
            }
        });
        Predicate<Range> inclusive =
                range -> !range.isEmpty() && bound.apply(range).isInclusive();
        Predicate<Range> infinite =
                range -> !range.isEmpty() && bound.apply(range).isInfinite();
        family.function(name + "_inc", BOOLEAN, type).total().tests(row -> inclusive.test(first(row)));
        family.function(name + "_inf", BOOLEAN, type).total().tests(row -> infinite.test(first(row)));
    }

    private static void defineTests(Family family, RangeType type) {
        defineTest(family, type, "@>", Range::contains, FunctionProperty.RANGES_MEET);
        defineTest(family, type, "<@", (left, right) -> right.contains(left), FunctionProperty.RANGES_MEET);
        defineTest(family, type, "&&", Range::overlaps, FunctionProperty.RANGES_MEET);
        defineTest(family, type, "<<", Range::precedes);
        defineTest(family, type, ">>", (left, right) -> right.precedes(left));
        defineTest(family, type, "&<", Range::endsNoLaterThan);
        defineTest(family, type, "&>", Range::startsNoEarlierThan);
        defineTest(family, type, "-|-", Range::isAdjacentTo);
        family.function("@>", BOOLEAN, type, type.subtype())
                .with(FunctionProperty.RANGES_MEET)
                .total()
                .tests(row -> first(row).contains(row.vector(1), row.index()));
        family.function("<@", BOOLEAN, type.subtype(), type)
                .with(FunctionProperty.RANGES_MEET)
                .total()
                .tests(row -> second(row).contains(row.vector(0), row.index()));
    }

    private static void defineTest(
            Family family,
            RangeType type,
            String symbol,
            BiPredicate<Range, Range> test,
            FunctionProperty... properties) {
        family.function(symbol, BOOLEAN, type, type)
                .with(properties)
                .total()
                .tests(row -> test.test(first(row), second(row)));
    }

    private static void construct(Row row) {
        if (row.has(2) && row.isNull(2)) {
            throw SqlState.DATA_EXCEPTION.error("range constructor flags argument must not be null");
        }
        String brackets = row.has(2) ? row.prepared(2, RangeFunctions::brackets) : "[)";
        Range range = unpacked(row).result;
        range.lower().set(row.vector(0), row.index(), brackets.startsWith("["));
        range.upper().set(row.vector(1), row.index(), brackets.endsWith("]"));
        range.writeChecked(row.result(), row.index());
    }

    private static String brackets(Row row) {
        if (!Set.of("[]", "[)", "(]", "()").contains(row.text(2))) {
            throw SqlState.SYNTAX_ERROR.error("invalid range bound flags \"%s\"", row.text(2));
        }
        return row.text(2);
    }

    private static void union(Row row) {
        Range left = first(row);
        Range right = second(row);
        if ((left.precedes(right) || right.precedes(left)) && !left.isAdjacentTo(right)) {
            throw SqlState.DATA_EXCEPTION.error("result of range union would not be contiguous");
        }
        merge(row);
    }

    /** The smallest range that contains both. */
    private static void merge(Row row) {
        Range left = first(row);
        Range right = second(row);
        if (left.isEmpty() || right.isEmpty()) {
            row.setArgument(left.isEmpty() ? 1 : 0);
        } else {
            setBetween(
                    row,
                    (left.startsNoEarlierThan(right) ? right : left).lower(),
                    (left.endsNoLaterThan(right) ? right : left).upper());
        }
    }

    private static void intersection(Row row) {
        Range left = first(row);
        Range right = second(row);
        if (left.overlaps(right)) {
            setBetween(
                    row,
                    (left.startsNoEarlierThan(right) ? left : right).lower(),
                    (left.endsNoLaterThan(right) ? left : right).upper());
        } else {
            Range.writeEmpty(row.result(), row.index());
        }
    }

    private static void difference(Row row) {
        Range left = first(row);
        Range right = second(row);
        if (!left.overlaps(right)) {
            row.setArgument(0);
        } else if (right.contains(left)) {
            Range.writeEmpty(row.result(), row.index());
        } else if (left.startsNoEarlierThan(right)) {
            setBetween(row, right.upper(), left.upper());
        } else if (left.endsNoLaterThan(right)) {
            setBetween(row, left.lower(), right.lower());
        } else {
            throw SqlState.DATA_EXCEPTION.error("result of range difference would not be contiguous");
        }
    }

    private static void setBetween(Row row, Bound from, Bound to) {
        Range range = unpacked(row).result;
        range.lower().moveTo(from);
        range.upper().moveTo(to);
        range.write(row.result(), row.index());
    }

    private static Range first(Row row) {
        return unpacked(row).first.read(row.vector(0), row.index());
    }

    private static Range second(Row row) {
        return unpacked(row).second.read(row.vector(1), row.index());
    }

    private static Unpacked unpacked(Row row) {
        return row.state(site -> {
            RangeType type = rangeTypeOf(site);
            return new Unpacked(new Range(type), new Range(type), new Range(type));
        });
    }

    /** Every call has one range type, among its arguments or, for a constructor, as its result. */
    private static RangeType rangeTypeOf(Row row) {
        for (int argument = 0; argument < row.count(); argument++) {
            if (row.type(argument) instanceof RangeType type) {
                return type;
            }
        }
        return (RangeType) row.resultType();
    }
}
