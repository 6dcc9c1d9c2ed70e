package io.skein.core.type.value;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;
import java.util.function.LongSupplier;

/**
 * Reads and prints the values of one type as PostgreSQL does. Reading applies the type's modifiers as an assignment
 * would. It keeps no state, so threads may share it.
 *
 * @param zone of a {@code timestamptz} that is printed, or is read and names none
 * @param now gives the {@code timestamptz} that words such as {@code today} refer to
 */
public record TextForm(SqlType type, Zone zone, LongSupplier now) {
    /** For use outside a transaction, where the present is what the clock shows. */
    public static TextForm of(SqlType type, Zone zone) {
        return new TextForm(type, zone, () -> Calendar.of(Instant.now()));
    }

    /** Reads bytes, which need not be valid UTF-8, into a row that is not marked NULL. */
    public void parse(byte[] data, int start, int length, Vector target, int row) {
        if (target instanceof LongVector longs) {
            longs.values()[row] = parseLong(data, start, length);
        } else if (target instanceof DoubleVector doubles) {
            doubles.values()[row] = FloatText.parse(data, start, length, type.kind());
        } else if (target instanceof DecimalVector decimals) {
            NumericText.parse(type, data, start, length, decimals, row);
        } else {
            Utf8.validate(data, start, length);
            parseBytes(data, start, length, (BytesVector) target, row);
        }
    }

    /** Reads a datum. */
    public Object parse(String text) {
        Vector value = Vector.of(type);
        value.reset(1);
        byte[] data = text.getBytes(StandardCharsets.UTF_8);
        parse(data, 0, data.length, value, 0);
        return Objects.requireNonNull(value.get(0));
    }

    /** Appends a value that is not NULL. */
    public void print(Vector source, int row, TextBuffer out) {
        if (source instanceof LongVector longs) {
            printLong(longs.values()[row], out);
        } else if (source instanceof DoubleVector doubles) {
            FloatText.print(doubles.values()[row], type.kind(), out);
        } else if (source instanceof DecimalVector decimals) {
            NumericText.print(decimals, row, out);
        } else {
            printBytes((BytesVector) source, row, out);
        }
    }

    /** Prints a datum. */
    public String print(Object datum) {
        Vector value = Vector.of(type);
        value.fill(datum, 1);
        TextBuffer out = new TextBuffer();
        print(value, 0, out);
        return out.toString();
    }

    private long parseLong(byte[] data, int start, int length) {
        TypeKind kind = type.kind();
        return switch (kind) {
            case BOOLEAN -> parseBoolean(data, start, length) ? 1 : 0;
            case DATE -> DateTimeText.parseDate(data, start, length, this);
            case TIME -> Calendar.round(DateTimeText.parseTime(data, start, length, this), type.precision());
            case TIMESTAMP, TIMESTAMPTZ ->
                Calendar.round(DateTimeText.parseTimestamp(data, start, length, this), type.precision());
            default -> IntegerText.parse(data, start, length, kind);
        };
    }

    private void parseBytes(byte[] data, int start, int length, BytesVector target, int row) {
        switch (type.kind()) {
            case BYTEA -> target.setBytes(row, BinaryText.parseBytea(data, start, length));
            case UUID -> target.setBytes(row, BinaryText.parseUuid(Utf8.decode(data, start, length)));
            case INTERVAL ->
                Modifiers.round(type, IntervalText.parse(Utf8.decode(data, start, length), type.fields()))
                        .write(target, row);
            case JSON -> {
                new JsonReader().open(data, start, length).checkDocument();
                target.setBytes(row, data, start, length);
            }
            case JSONB -> {
                TextBuffer canonical = new TextBuffer();
                JsonValue.parse(data, start, length).print(canonical);
                canonical.copyTo(target, row);
            }
            case ARRAY ->
                new ArrayText(elementForm(), data, start, length).parse().finish(target, row);
            default -> Modifiers.setText(type, false, data, start, length, target, row);
        }
    }

    private void printLong(long value, TextBuffer out) {
        switch (type.kind()) {
            case BOOLEAN -> out.append(value != 0 ? 't' : 'f');
            case DATE -> DateTimeText.printDate(value, out);
            case TIME -> DateTimeText.printTime(value, out);
            case TIMESTAMP -> DateTimeText.printTimestamp(value, null, ' ', out);
            case TIMESTAMPTZ -> DateTimeText.printTimestamp(value, zone, ' ', out);
            default -> out.appendNumber(value);
        }
    }

    private void printBytes(BytesVector source, int row, TextBuffer out) {
        int start = source.starts()[row];
        switch (type.kind()) {
            case BYTEA -> BinaryText.printHex(source.data(), start, source.lengths()[row], out.append("\\x"));
            case UUID -> BinaryText.printUuid(source.data(), start, out);
            case INTERVAL -> IntervalText.print(Interval.read(source, row), out);
            case ARRAY -> ArrayText.print(elementForm(), source, row, out);
            default -> out.append(source, row);
        }
    }

    private TextForm elementForm() {
        return new TextForm(type.elementType(), zone, now);
    }

    private static boolean parseBoolean(byte[] data, int start, int length) {
        if (length > 0 && isPrefix(data, start, length, "true")) {
            return true;
        }
        if (length > 0 && isPrefix(data, start, length, "false")) {
            return false;
        }
        String text = Utf8.decode(data, start, length);
        return switch (Ascii.toLowerCase(Ascii.strip(text))) {
            case "t", "tr", "tru", "true", "y", "ye", "yes", "on", "1" -> true;
            case "f", "fa", "fal", "fals", "false", "n", "no", "of", "off", "0" -> false;
            default -> throw BadInput.syntax(TypeKind.BOOLEAN, text);
        };
    }

    private static boolean isPrefix(byte[] data, int start, int length, String word) {
        boolean matches = length <= word.length();
        for (int i = 0; matches && i < length; i++) {
            matches = data[start + i] == word.charAt(i);
        }
        return matches;
    }
}
