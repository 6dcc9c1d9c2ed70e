package io.skein.core.function.cast;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.EXPLICIT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Ranges;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.NumericText;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table of casts. Numbers and times have their parts of it in files of their own. */
final class Conversions {

    private Conversions() {}

    static @Nullable Conversion find(SqlType source, SqlType target, Cast.Declarations declared) {
        TypeKind from = source.kind();
        TypeKind to = target.kind();
        if (from == TypeKind.ARRAY && to == TypeKind.ARRAY) {
            return elementwise(find(source.elementType(), target.elementType(), declared));
        }
        if (source.equals(target)) {
            return Conversion.RELABEL;
        }
        Conversion own = declared.find(source, target);
        if (own != null) {
            return own;
        }
        if (to.isText()) {
            return toText(source);
        }
        if (target.category() == TypeCategory.STRING && from != TypeKind.UNKNOWN) {
            return Conversion.throughText(ASSIGNMENT).stableIf(source.printsByContext());
        }
        if (source.category() == TypeCategory.STRING || from == TypeKind.UNKNOWN) {
            return Conversion.ofRows(from == TypeKind.UNKNOWN ? IMPLICIT : EXPLICIT, Conversions::parse)
                    .stableIf(target.parsesByContext());
        }
        if (from == TypeKind.OTHER || to == TypeKind.OTHER) {
            return null;
        }
        if (NumberConversions.isNumber(from) && NumberConversions.isNumber(to)) {
            return NumberConversions.find(from, to);
        }
        return switch (from) {
            case BOOLEAN -> to == TypeKind.INTEGER ? Conversion.relabel(EXPLICIT) : null;
            case SMALLINT, INTEGER, BIGINT -> fromInteger(from, to);
            case BYTEA -> to.isInteger() ? Conversion.ofRows(EXPLICIT, Conversions::byteaToInteger) : null;
            case JSON -> to == TypeKind.JSONB ? Conversion.ofRows(ASSIGNMENT, Conversions::parse) : null;
            case JSONB -> fromJsonb(to);
            default -> TimeConversions.find(from, to);
        };
    }

    private static @Nullable Conversion elementwise(@Nullable Conversion element) {
        Function<CallSite, Kernel> kernels = element == null ? null : element.kernels();
        if (element == null || kernels == null) {
            return element;
        }
        return new Conversion(
                element.context(), element.volatility(), element.total(), site -> ElementwiseKernel.of(site, kernels));
    }

    private static Conversion toText(SqlType source) {
        Conversion conversion = switch (source.kind()) {
            case TEXT, VARCHAR, UNKNOWN -> Conversion.RELABEL;
            case CHAR -> Conversion.of(IMPLICIT, Conversions::dropPadding);
            case BOOLEAN -> Conversion.ofRows(ASSIGNMENT, row -> row.setText(Boolean.toString(row.flag(0))));
            default -> Conversion.ofRows(ASSIGNMENT, Conversions::print);
        };
        return conversion.neverFailing().stableIf(source.printsByContext());
    }

    private static @Nullable Conversion fromInteger(TypeKind from, TypeKind to) {
        if (from == TypeKind.INTEGER && to == TypeKind.BOOLEAN) {
            return Conversion.ofRows(EXPLICIT, row -> row.setLong(row.flag(0) ? 1 : 0))
                    .neverFailing();
        }
        return to == TypeKind.BYTEA ? Conversion.ofRows(EXPLICIT, Conversions::integerToBytea) : null;
    }

    private static @Nullable Conversion fromJsonb(TypeKind to) {
        if (to == TypeKind.JSON) {
            return Conversion.relabel(ASSIGNMENT);
        }
        return to == TypeKind.BOOLEAN || NumberConversions.isNumber(to)
                ? Conversion.ofRows(EXPLICIT, Conversions::unwrapScalar)
                : null;
    }

    private static void parse(Row row) {
        row.form(row.resultType()).parse(row.data(0), row.start(0), row.length(0), row.result(), row.index());
    }

    private static void print(Row row) {
        TextBuffer out = row.buffer();
        row.print(0, out);
        row.setBytes(out);
    }

    private static void dropPadding(Vector[] arguments, int count, Vector result) {
        BytesVector padded = (BytesVector) arguments[0];
        BytesVector view = (BytesVector) result;
        view.borrow(padded.data());
        System.arraycopy(padded.starts(), 0, view.starts(), 0, count);
        for (int row = 0; row < count; row++) {
            view.lengths()[row] = padded.unpaddedLength(row);
        }
    }

    private static void unwrapScalar(Row row) {
        TypeKind to = row.resultType().kind();
        byte first = row.data(0)[row.start(0)];
        if (first == 'n') {
            row.setNull();
        } else if (to == TypeKind.BOOLEAN ? first != 't' && first != 'f' : first != '-' && !Ascii.isDigit(first)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot cast jsonb %s to type %s", row.text(0), to.sqlName());
        } else if (to.isInteger()) {
            row.setLong(NumberConversions.round(NumericText.parse(row.text(0)), to));
        } else {
            parse(row);
        }
    }

    private static void integerToBytea(Row row) {
        TextBuffer out = row.buffer();
        for (int place = width(row.type(0).kind()) - 1; place >= 0; place--) {
            out.append((int) (row.getLong(0) >> (Byte.SIZE * place)));
        }
        row.setBytes(out);
    }

    private static void byteaToInteger(Row row) {
        TypeKind to = row.resultType().kind();
        if (row.length(0) > width(to)) {
            throw Ranges.exceeded(to);
        }
        int unused = Long.SIZE - Byte.SIZE * width(to);
        row.setLong(new BigInteger(1, row.data(0), row.start(0), row.length(0)).longValue() << unused >> unused);
    }

    private static int width(TypeKind integer) {
        return integer == TypeKind.SMALLINT ? Short.BYTES : integer == TypeKind.INTEGER ? Integer.BYTES : Long.BYTES;
    }
}
