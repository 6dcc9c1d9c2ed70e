package io.skein.core.host;

import io.skein.core.error.SqlError;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls that the JIT cannot inline. Each costs a few nanoseconds and a small object, so it suits a step that comes at most
 * once a batch.
 *
 * <p>Left alone, the JIT inlines every loop that a step may run into the method that chooses among them. It compiles that
 * large method again whenever a new query takes another branch, on a core that the queries could have used. Add such a call
 * only where a benchmark shows a saving, and say so there.
 */
public final class NotInlined {
    /** Not final, since the JIT looks into a handle that is constant. */
    @SuppressWarnings("FieldCanBeFinal")
    private static MethodHandle function = findApply();

    private NotInlined() {}

    public static <T extends @Nullable Object> T get(Supplier<T> step) {
        return apply(Supplier::get, step);
    }

    /** For a caller who keeps its step, and so allocates nothing. */
    public static <A, T extends @Nullable Object> T apply(Function<A, T> step, A argument) {
        try {
            @SuppressWarnings("unchecked") // It is what the step has returned.
            T result = (T) function.invokeExact(step, (Object) argument);
            return result;
        } catch (RuntimeException | Error failure) {
            throw failure;
        } catch (Throwable checked) {
            // Application code in another JVM language can throw a checked exception without declaring it.
            throw SqlError.from(checked);
        }
    }

    public static void run(Runnable step) {
        get(() -> {
            step.run();
            return step;
        });
    }

    private static MethodHandle findApply() {
        try {
            return MethodHandles.publicLookup().findVirtual(Function.class, "apply", MethodType.genericMethodType(1));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Function has no apply()", impossible);
        }
    }
}
