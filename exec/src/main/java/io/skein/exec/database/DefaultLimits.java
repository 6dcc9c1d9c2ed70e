package io.skein.exec.database;

import com.sun.management.OperatingSystemMXBean;
import io.skein.core.memory.MemoryLimit;
import java.lang.management.ManagementFactory;

/** The limits that all databases of the JVM share unless they set their own. They fit beside the heap at its largest. */
record DefaultLimits(MemoryLimit memory, MemoryLimit storage) {
    /** Asking the operating system loads the management classes, so it happens once. */
    static final DefaultLimits OF_THIS_JVM = beside(Runtime.getRuntime().maxMemory(), containerBytes());

    private static final long MEGABYTE = 1 << 20;

    /** Besides its heap a JVM needs memory for code, classes, stacks and the collector, and the container for others. */
    private static final double SPARED_FRACTION = 0.15;

    private static final long LEAST_SPARED_BYTES = 128 * MEGABYTE;

    /** A heap may be allowed the whole container and never take it, and a database must still be able to work. */
    private static final long LEAST_ROOM_BYTES = 48 * MEGABYTE;

    static DefaultLimits beside(long heapBytes, long containerBytes) {
        long spared = Math.max(LEAST_SPARED_BYTES, (long) (containerBytes * SPARED_FRACTION));
        long least = Math.max(containerBytes / 32, Math.min(LEAST_ROOM_BYTES, containerBytes / 8));
        long room = Math.max(least, containerBytes - spared - Math.min(heapBytes, containerBytes));
        long third = Math.max(1, room / 3 / MEGABYTE) * MEGABYTE;
        return new DefaultLimits(
                MemoryLimit.shared(DatabaseOptions.MEMORY_LIMIT, third),
                MemoryLimit.shared(DatabaseOptions.STORAGE_LIMIT, 2 * third));
    }

    private static long containerBytes() {
        // Without that module the heap tells, since it defaults to a quarter of the memory.
        return ModuleLayer.boot().findModule("jdk.management").isPresent()
                        && ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                ? system.getTotalMemorySize()
                : 4 * Runtime.getRuntime().maxMemory();
    }
}
