package io.skein.planner;

import java.lang.reflect.Field;

/**
 * Keeps Calcite's use of SLF4J from printing. Without a binding SLF4J complains on standard error and then discards
 * everything, and a binding of ours would compete with the application's. So if there is none, this puts SLF4J into the
 * state that it would reach by itself, less the complaint. If there is one, nothing is touched.
 */
public final class SilentLogging {
    private SilentLogging() {}

    public static void ensure() {
        try {
            Class<?> factory = Class.forName("org.slf4j.LoggerFactory");
            if (hasBinding(factory.getClassLoader())) {
                return;
            }
            Field state = field(factory, "INITIALIZATION_STATE");
            // SLF4J initializes itself under this monitor.
            synchronized (factory) {
                if (state.getInt(null) == field(factory, "UNINITIALIZED").getInt(null)) {
                    state.setInt(
                            null, field(factory, "NOP_FALLBACK_INITIALIZATION").getInt(null));
                }
            }
        } catch (ReflectiveOperationException | RuntimeException e) {
            // As a named module SLF4J is closed to us, and then has its say.
            System.getLogger(SilentLogging.class.getName()).log(System.Logger.Level.DEBUG, "SLF4J is left as it is", e);
        }
    }

    private static boolean hasBinding(ClassLoader loader) {
        boolean secondVersion = loader.getResource("org/slf4j/spi/SLF4JServiceProvider.class") != null;
        return secondVersion
                ? System.getProperty("slf4j.provider") != null
                        || loader.getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider") != null
                : loader.getResource("org/slf4j/impl/StaticLoggerBinder.class") != null;
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
