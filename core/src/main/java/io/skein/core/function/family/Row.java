package io.skein.core.function.family;

import io.skein.core.function.CallSite;
import io.skein.core.function.Environment;
import io.skein.core.function.Kernel;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.ByteSearch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One row of a call: its arguments, by their number from 0, and the place for its result. A call site keeps one
 * instance and moves it along, so it also holds what the site reuses from row to row.
 */
public final class Row {
    /** About how many bytes or elements are compared between two looks at whether the statement is to stop. */
    static final int STEPS_PER_CHECK = 1 << 16;

    private static final int STEPS_PER_ROW = STEPS_PER_CHECK / 64;

    private final CallSite site;
    private final SqlType[] types;
    private final TextBuffer buffer = new TextBuffer();
    private final ArrayValue.Builder arrayBuilder = new ArrayValue.Builder();
    private final @Nullable Vector[] elements;
    private final Preparation preparation = new Preparation();
    /** The form last used for each argument, and after them that of any other type. */
    private final @Nullable TextForm[] forms;

    private Vector[] arguments = {};
    private Vector result = new LongVector();
    private int index;
    private long steps;
    private @Nullable Object state;

    Row(CallSite site) {
        this.site = site;
        this.types = site.arguments().toArray(new SqlType[0]);
        this.forms = new TextForm[types.length + 1];
        this.elements = new Vector[site.arguments().size()];
    }

    /** A kernel that runs the body for each row. Overflow in {@link Math}'s exact methods becomes the SQL error. */
    public static Kernel kernel(CallSite site, Consumer<Row> body) {
        Row row = new Row(site);
        return (arguments, count, result) -> {
            row.moveTo(arguments, 0);
            row.result = result;
            try {
                for (int i = 0; i < count; i++) {
                    row.index = i;
                    row.spend(STEPS_PER_ROW);
                    body.accept(row);
                }
            } catch (ArithmeticException overflow) {
                throw Ranges.exceeded(site.result());
            }
        };
    }

    void moveTo(Vector[] values, int row) {
        arguments = values;
        index = row;
        preparation.newBatch();
    }

    /** Counts work, and throws now and then if the statement is to stop. Work that outgrows its arguments must call it. */
    public void spend(long more) {
        steps += more;
        if (steps >= STEPS_PER_CHECK) {
            steps = 0;
            site.environment().checkCancelled();
        }
    }

    public Environment environment() {
        return site.environment();
    }

    public Zone zone() {
        return site.environment().timeZone();
    }

    /** Whether the call's collation gives cases and classes only to ASCII. */
    public boolean asciiOnly() {
        return site.asciiOnly();
    }

    /** The row's place in the vectors. */
    public int index() {
        return index;
    }

    /** The number of arguments. */
    public int count() {
        return arguments.length;
    }

    /** Whether the call gives this optional argument. */
    public boolean has(int argument) {
        return argument < arguments.length;
    }

    public SqlType type(int argument) {
        return types[argument];
    }

    public SqlType resultType() {
        return site.result();
    }

    public Vector vector(int argument) {
        return arguments[argument];
    }

    public boolean isNull(int argument) {
        return arguments[argument].isNull(index);
    }

    public long getLong(int argument) {
        return ((LongVector) arguments[argument]).values()[index];
    }

    public int integer(int argument) {
        return (int) getLong(argument);
    }

    /** An optional argument of type integer. */
    public int integer(int argument, int otherwise) {
        return has(argument) ? integer(argument) : otherwise;
    }

    public boolean flag(int argument) {
        return getLong(argument) != 0;
    }

    public double getDouble(int argument) {
        return ((DoubleVector) arguments[argument]).values()[index];
    }

    public Numeric numeric(int argument) {
        return ((DecimalVector) arguments[argument]).numeric(index);
    }

    public Interval interval(int argument) {
        return Interval.read(strings(argument), index);
    }

    public BytesVector strings(int argument) {
        return (BytesVector) arguments[argument];
    }

    /** The array that holds the argument's bytes, from {@link #start} to {@link #end}. */
    public byte[] data(int argument) {
        return strings(argument).data();
    }

    public int start(int argument) {
        return strings(argument).starts()[index];
    }

    public int length(int argument) {
        return strings(argument).lengths()[index];
    }

    public int end(int argument) {
        return start(argument) + length(argument);
    }

    /** Where the argument {@code sought} next occurs in the first argument's {@link #data}, or -1. */
    public int find(int from, int sought) {
        return ByteSearch.find(data(0), from, end(0), data(sought), start(sought), length(sought));
    }

    /** A copy of the argument's bytes. */
    public Bytes bytes(int argument) {
        return Bytes.copyOf(data(argument), start(argument), length(argument));
    }

    public String text(int argument) {
        return strings(argument).string(index);
    }

    /** An optional argument of type text. */
    public String text(int argument, String otherwise) {
        return has(argument) ? text(argument) : otherwise;
    }

    /** Appends an argument of any type, as its type prints it. */
    public void print(int argument, TextBuffer out) {
        form(argument, type(argument)).print(arguments[argument], index, out);
    }

    /** The type's text form in the session's time zone and transaction. */
    public TextForm form(SqlType type) {
        return form(types.length, type);
    }

    private TextForm form(int slot, SqlType type) {
        TextForm form = forms[slot];
        if (form == null || !form.type().equals(type) || !form.zone().equals(zone())) {
            form = site.environment().textForm(type);
            forms[slot] = form;
        }
        return form;
    }

    /** The number of an array's elements. */
    public int size(int argument) {
        return ArrayValue.size(strings(argument), index);
    }

    /** The dimensions and bounds of an array. A NULL counts as an empty array. */
    public ArrayShape shape(int argument) {
        return isNull(argument) ? ArrayShape.EMPTY : ArrayValue.shape(strings(argument), index);
    }

    /** Unpacks an array. */
    public Vector elements(int argument) {
        Vector unpacked = elements[argument];
        if (unpacked == null) {
            unpacked = Vector.of(type(argument).elementType());
            elements[argument] = unpacked;
        }
        ArrayValue.unpack(strings(argument), index, unpacked);
        return unpacked;
    }

    /** Something that the call site makes once, from its first row. A body may have one such thing. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A site has one body, and so one maker.
    public <T> T state(Function<Row, T> maker) {
        if (state == null) {
            state = maker.apply(this);
        }
        return (T) Objects.requireNonNull(state);
    }

    /** What the maker derives from a string argument, such as a compiled pattern; made anew only when that changes. */
    public <T> T prepared(int argument, Function<Row, T> maker) {
        return prepared(argument, argument, maker);
    }

    /** As {@link #prepared(int, Function)} for two arguments, of which the second is optional. */
    public <T> T prepared(int first, int second, Function<Row, T> maker) {
        return preparation.get(this, strings(first), strings(has(second) ? second : first), maker);
    }

    /** The site's buffer, emptied. */
    public TextBuffer buffer() {
        return buffer.clear();
    }

    /** The site's builder, emptied. */
    public ArrayValue.Builder arrayBuilder() {
        arrayBuilder.clear();
        return arrayBuilder;
    }

    public Vector result() {
        return result;
    }

    public void setNull() {
        result.setNull(index);
    }

    /** Fails if an integer is too large for the result's type. */
    public void setLong(long value) {
        ((LongVector) result).values()[index] =
                Ranges.check(value, site.result().kind());
    }

    public void setDouble(double value) {
        ((DoubleVector) result).values()[index] = value;
    }

    public void setText(@Nullable String value) {
        if (value == null) {
            setNull();
        } else {
            ((BytesVector) result).setString(index, value);
        }
    }

    public void setBytes(TextBuffer value) {
        value.copyTo((BytesVector) result, index);
    }

    public void setArray(ArrayValue.Builder value) {
        value.finish((BytesVector) result, index);
    }

    /** Makes the result a stretch of the first argument's {@link #data}, uncopied. Then every row must, or be NULL. */
    public void setView(int from, int to) {
        BytesVector view = (BytesVector) result;
        view.borrow(data(0));
        view.starts()[index] = from;
        view.lengths()[index] = to - from;
    }

    /** Makes the result a copy of an argument. */
    public void setArgument(int argument) {
        result.copyRow(index, arguments[argument], index);
    }
}
