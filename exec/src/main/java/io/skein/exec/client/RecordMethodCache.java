package io.skein.exec.client;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.runtime.ObjectMethods;
import java.util.List;

/**
 * JDK 17 builds the {@code equals}, {@code hashCode} and {@code toString} of every record from a few static method handles,
 * each of which holds on to the type that it was last adapted to. If that is one of ours, our class loader is never
 * collected. Later JDKs hold it softly.
 */
final class RecordMethodCache {
    private static final int LAST_AFFECTED_JDK = 17;

    private RecordMethodCache() {}

    /** Has those methods built for a class of the JDK, which takes the place of ours. */
    static void evict() {
        if (Runtime.version().feature() > LAST_AFFECTED_JDK) {
            return;
        }
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            MethodHandle getter = lookup.findVirtual(String.class, "trim", MethodType.methodType(String.class));
            for (String method : List.of("equals", "hashCode", "toString")) {
                ObjectMethods.bootstrap(lookup, method, MethodHandle.class, String.class, "trim", getter);
            }
        } catch (Throwable failure) {
            System.getLogger(RecordMethodCache.class.getName())
                    .log(System.Logger.Level.DEBUG, "the class loader may stay in memory", failure);
        }
    }
}
