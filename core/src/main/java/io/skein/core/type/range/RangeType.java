package io.skein.core.type.range;

import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;

import io.skein.core.error.SqlState;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.IntegerText;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** A range of the values of a subtype, packed as {@link Range} describes. */
public final class RangeType extends SqlType {
    public static final List<RangeType> BUILT_IN = List.of(
            new RangeType(3904, "int4range", INTEGER),
            new RangeType(3926, "int8range", BIGINT),
            new RangeType(3906, "numrange", NUMERIC),
            new RangeType(3912, "daterange", DATE),
            new RangeType(3908, "tsrange", TIMESTAMP),
            new RangeType(3910, "tstzrange", TIMESTAMPTZ));

    private final SqlType subtype;

    private RangeType(int oid, String name, SqlType subtype) {
        super(TypeIdentity.builtIn(oid, oid + 1, name), TypeCategory.RANGE, Layout.BYTES);
        this.subtype = subtype;
    }

    public SqlType subtype() {
        return subtype;
    }

    @Override
    public List<SqlType> parts() {
        return List.of(subtype);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        new RangeText(data, start, length).parse(this, context, target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        RangeText.print(new Range(this).read(source, row), TextForm.of(subtype, context), out);
    }

    @Override
    public ValueOrder order() {
        Range left = new Range(this);
        Range right = new Range(this);
        return (a, aRow, b, bRow) -> left.read(a, aRow).compareTo(right.read(b, bRow));
    }

    /** Canonical forms make equal ranges alike in their bytes, provided that equal bounds are. */
    @Override
    public ValueHash hash() {
        if (subtype.layout() == Layout.LONG) {
            return super.hash();
        }
        Range range = new Range(this);
        ValueHash values = subtype.hash();
        return (ranges, row) -> range.read(ranges, row).isEmpty()
                ? 0
                : RowHasher.combine(hash(range.lower(), values), hash(range.upper(), values));
    }

    @Override
    public KeyEncoding keyEncoding() {
        Range range = new Range(this);
        KeyEncoder values = new KeyEncoder(List.of(subtype), List.of(SortKey.ascending(0)));
        Vector[] lower = {range.lower().value()};
        Vector[] upper = {range.upper().value()};
        return (key, ranges, row) -> {
            key.putByte(range.read(ranges, row).isEmpty() ? KeyEncoding.END : KeyEncoding.MORE);
            if (!range.isEmpty()) {
                put(key, range.lower(), values.encode(lower, 1, 1));
                put(key, range.upper(), values.encode(upper, 1, 1));
            }
        };
    }

    /** Makes a range of a discrete subtype include its lower bound and exclude its upper one. */
    void canonicalize(Bound lower, Bound upper) {
        if (hasSuccessor(lower) && !lower.isInclusive()) {
            lower.stepWith(this::successor);
        }
        if (hasSuccessor(upper) && upper.isInclusive()) {
            upper.stepWith(this::successor);
        }
    }

    private boolean hasSuccessor(Bound bound) {
        return !bound.isInfinite()
                && (subtype.kind().isInteger()
                        || (subtype.equals(DATE) && Calendar.isFiniteDate(((LongVector) bound.value()).values()[0])));
    }

    private long successor(long value) {
        if (subtype.equals(DATE)) {
            return Calendar.checkDate(value + 1);
        }
        if (value == Long.MAX_VALUE || !IntegerText.fits(value + 1, subtype.kind())) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("%s out of range", subtype);
        }
        return value + 1;
    }

    private static long hash(Bound bound, ValueHash values) {
        return bound.isInfinite() ? RowHasher.NULL : values.of(bound.value(), 0);
    }

    /** @param valueKey has the key of the bound's value in row 0 */
    private static void put(KeyEncoding.Writer key, Bound bound, BytesVector valueKey) {
        key.putInteger(bound.infinity());
        if (!bound.isInfinite()) {
            key.putRaw(valueKey.data(), valueKey.starts()[0], valueKey.lengths()[0]);
            key.putInteger(bound.side());
        }
    }
}
