package io.skein.core.function.family;

import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.Volatility;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Utf8;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the table of casts.
 *
 * @param kernels null if both types hold their values alike
 */
public record Conversion(
        Context context,
        Volatility volatility,
        boolean total,
        @Nullable Function<CallSite, Kernel> kernels) {
    public static final Conversion RELABEL = relabel(Context.IMPLICIT);

    /** Where a cast may be applied; each allows what those before it do. */
    public enum Context {
        IMPLICIT,
        ASSIGNMENT,
        EXPLICIT
    }

    /** Between types that hold their values alike. */
    public static Conversion relabel(Context context) {
        return new Conversion(context, Volatility.IMMUTABLE, true, null);
    }

    public static Conversion of(Context context, Kernel kernel) {
        return new Conversion(context, Volatility.IMMUTABLE, false, site -> kernel);
    }

    public static Conversion ofRows(Context context, Consumer<Row> body) {
        return new Conversion(context, Volatility.IMMUTABLE, false, site -> Row.kernel(site, body));
    }

    /** Prints a value, and reads the text as the other type. The padding of a {@code character} is left behind. */
    public static Conversion throughText(Context context) {
        return ofRows(context, row -> {
            TextBuffer text = row.buffer();
            row.print(0, text);
            int length = row.type(0).kind() == TypeKind.CHAR
                    ? Utf8.unpaddedLength(text.data(), 0, text.length())
                    : text.length();
            row.form(row.resultType()).parse(text.data(), 0, length, row.result(), row.index());
        });
    }

    public Conversion neverFailing() {
        return new Conversion(context, volatility, true, kernels);
    }

    public Conversion stableIf(boolean stable) {
        return stable ? new Conversion(context, Volatility.STABLE, total, kernels) : this;
    }
}
