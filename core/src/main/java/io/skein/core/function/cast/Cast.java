package io.skein.core.function.cast;

import io.skein.core.function.CallSite;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.family.Conversion;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.ShownType;
import io.skein.core.type.user.EnumCast;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way from one type to another. */
public final class Cast {
    private final Conversion.Context context;
    private final @Nullable ScalarFunction whenExplicit;
    private final @Nullable ScalarFunction otherwise;

    /** The casts that types declare for themselves. */
    public interface Declarations {
        @Nullable
        Conversion find(SqlType from, SqlType to);
    }

    /**
     * The casts of users' types are made anew each time, yet equal expressions must be equal. So the kernels of a cast
     * are compared by what they do.
     */
    private record Kernels(List<Object> purpose, Function<CallSite, Kernel> maker)
            implements Function<CallSite, Kernel> {
        @Override
        public Kernel apply(CallSite site) {
            return maker.apply(site);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Kernels kernels && purpose.equals(kernels.purpose);
        }

        @Override
        public int hashCode() {
            return purpose.hashCode();
        }
    }

    private Cast(Conversion conversion, SqlType from, SqlType to, boolean modified) {
        this.context = conversion.context();
        this.otherwise = function(conversion, from, to, modified, false);
        boolean cuts = modified && (innermost(to).kind().isText() || innermost(to) instanceof ShownType);
        this.whenExplicit = cuts ? function(conversion, from, to, true, true) : otherwise;
    }

    /**
     * The cast between two types without modifiers, if there is one.
     *
     * @param modified whether its calls will have a result type with modifiers, which it must then enforce
     */
    public static @Nullable Cast between(SqlType from, SqlType to, boolean modified, Declarations declared) {
        EnumCast created = EnumCast.between(from, to);
        Conversion conversion = created == null
                ? Conversions.find(from, to, declared)
                : Conversion.throughText(
                                Conversion.Context.valueOf(created.use().name()))
                        .stableIf(true);
        return conversion == null ? null : new Cast(conversion, from, to, modified);
    }

    public Conversion.Context context() {
        return context;
    }

    /**
     * The function to call, with the target as the call's type; null if values stay as they are.
     *
     * @param explicit whether a string that is too long is cut rather than refused
     */
    public @Nullable ScalarFunction function(boolean explicit) {
        return explicit ? whenExplicit : otherwise;
    }

    private static @Nullable ScalarFunction function(
            Conversion conversion, SqlType from, SqlType to, boolean modified, boolean explicit) {
        Function<CallSite, Kernel> kernels = conversion.kernels();
        if (modified) {
            kernels = site -> modifying(conversion, site, explicit);
        } else if (kernels == null) {
            return null;
        }
        String name = innermost(to).catalogName() + (to.element() == null ? "" : "[]");
        boolean total = conversion.total() && (!modified || explicit);
        return new ScalarFunction(
                Signature.of(name, to, from),
                conversion.volatility(),
                true,
                total,
                new Kernels(List.of(from.fingerprint(), to.fingerprint(), modified, explicit), kernels),
                Set.of(FunctionProperty.CAST));
    }

    private static Kernel modifying(Conversion conversion, CallSite site, boolean explicit) {
        SqlType plain = site.result().withoutModifiers();
        Kernel modifier = modifier(new CallSite(List.of(plain), site.result(), site.environment()), explicit);
        Function<CallSite, Kernel> kernels = conversion.kernels();
        if (kernels == null) {
            return modifier;
        }
        Kernel converter = kernels.apply(new CallSite(site.arguments(), plain, site.environment()));
        Vector[] converted = {Vector.of(plain)};
        return (arguments, count, result) -> {
            converted[0].reset(count);
            converter.apply(arguments, count, converted[0]);
            modifier.apply(converted, count, result);
        };
    }

    private static Kernel modifier(CallSite site, boolean explicit) {
        SqlType type = site.result();
        if (type.kind() == TypeKind.ARRAY) {
            return ElementwiseKernel.of(site, element -> modifier(element, explicit));
        }
        return (arguments, count, result) -> {
            for (int row = 0; row < count; row++) {
                if (arguments[0].isNull(row)) {
                    result.setNull(row);
                } else {
                    type.applyModifiers(explicit, arguments[0], result, row);
                }
            }
        };
    }

    private static SqlType innermost(SqlType type) {
        return type.kind() == TypeKind.ARRAY ? type.elementType() : type;
    }
}
