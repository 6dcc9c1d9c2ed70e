package io.skein.core.function.row;

import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Row;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.row.RowType;
import io.skein.core.type.row.UnpackedRow;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.Function;

/** The functions behind the syntax of rows. SQL cannot call them by name, and the binder gives each call its type. */
public final class RowKernels {
    /** {@code ROW(...)}. */
    public static final ScalarFunction CONSTRUCTOR = function("ROW", false, site -> Row.kernel(site, RowKernels::pack));

    /** {@code IS NULL}, which holds for a row whose fields are all NULL. */
    public static final ScalarFunction IS_NULL = function("row_is_null", false, site -> nullTest(site, true));

    /** {@code IS NOT NULL}, which holds for a row that has no NULL field. */
    public static final ScalarFunction IS_NOT_NULL = function("row_is_not_null", false, site -> nullTest(site, false));

    private RowKernels() {}

    /** {@code (row).name}, for the field at a position from 0. */
    public static ScalarFunction selector(String name, int position) {
        return function("." + name, true, new Selector(position));
    }

    /** The position of the field that a function selects, or -1 if it is no {@link #selector}. */
    public static int selectedField(ScalarFunction function) {
        return function.kernels() instanceof Selector selector ? selector.position : -1;
    }

    private static ScalarFunction function(String name, boolean strict, Function<CallSite, Kernel> kernels) {
        return new ScalarFunction(
                Signature.of(name, TypePattern.Polymorphic.ANY), Volatility.IMMUTABLE, strict, true, kernels);
    }

    private static void pack(Row row) {
        TextBuffer packed = row.buffer();
        for (int field = 0; field < row.count(); field++) {
            PackedValue.append(row.vector(field), row.index(), packed);
        }
        row.setBytes(packed);
    }

    private static Kernel nullTest(CallSite site, boolean wanted) {
        UnpackedRow unpacked = new UnpackedRow(
                Objects.requireNonNull(RowType.of(site.arguments().get(0))));
        return Row.kernel(site, row -> {
            boolean holds = row.isNull(0) ? wanted : allAre(wanted, unpacked.read(row.vector(0), row.index()));
            row.setLong(holds ? 1 : 0);
        });
    }

    private static boolean allAre(boolean isNull, Vector[] fields) {
        for (Vector field : fields) {
            if (field.isNull(0) != isNull) {
                return false;
            }
        }
        return true;
    }

    /** A record, so that two selections of one field are equal expressions. */
    private record Selector(int position) implements Function<CallSite, Kernel> {
        @Override
        public Kernel apply(CallSite site) {
            return (arguments, count, result) -> {
                for (int row = 0; row < count; row++) {
                    UnpackedRow.copyField((BytesVector) arguments[0], row, position, result);
                }
            };
        }
    }
}
