package io.skein.core.host;

import io.skein.core.error.SqlError;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls that the JIT cannot inline. Each costs a few nanoseconds and a small object, so it suits a step that comes at most
 * once a batch.
 *
 * <p>Left alone, the JIT inlines every loop that a step may run into the method that chooses among them. It compiles that
 * large method again whenever a new query takes another branch, on a core that the queries could have used. Add such a call
 * only where a benchmark shows a saving, and say so there. {@code docs/benchmarks.md} has the figures.
 */
public final class NotInlined {
    /** Not final, since the JIT looks into a handle that is constant. */
    @SuppressWarnings("FieldCanBeFinal")
    private static MethodHandle supplier = findGet();

    private NotInlined() {}

    public static <T extends @Nullable Object> T get(Supplier<T> step) {
        try {
            @SuppressWarnings("unchecked") // It is what the supplier has returned.
            T result = (T) supplier.invokeExact(step);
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

    private static MethodHandle findGet() {
        try {
            return MethodHandles.publicLookup().findVirtual(Supplier.class, "get", MethodType.methodType(Object.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Supplier has no get()", impossible);
        }
    }
}
