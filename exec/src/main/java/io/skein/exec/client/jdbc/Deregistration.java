package io.skein.exec.client.jdbc;

import io.skein.exec.client.Databases;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** What happens when the driver is deregistered, which is how a container begins to unload an application. */
public final class Deregistration {
    /** Skein's libraries have drivers of their own, which register themselves as soon as anyone lists the drivers. */
    private static final List<String> LIBRARIES = List.of("org.apache.calcite.", "org.postgresql.");

    private Deregistration() {}

    /** Lets go of all that would keep Skein's class loader alive. */
    @SuppressWarnings("ReferenceEquality") // Class loaders have no other equality.
    public static void run() {
        ClassLoader loader = Deregistration.class.getClassLoader();
        // The system's loader is never unloaded, and its application may still be using PostgreSQL.
        if (loader != ClassLoader.getSystemClassLoader()) {
            // The first listing makes them register, too late to be in it.
            var unused = DriverManager.getDrivers();
            for (Driver driver : Collections.list(DriverManager.getDrivers())) {
                Class<?> type = driver.getClass();
                if (type.getClassLoader() == loader && LIBRARIES.stream().anyMatch(type.getName()::startsWith)) {
                    deregister(driver);
                }
            }
        }
        Databases.keepNoneOpen();
    }

    private static void deregister(Driver driver) {
        try {
            DriverManager.deregisterDriver(driver);
        } catch (SQLException refused) {
            System.getLogger(Deregistration.class.getName())
                    .log(System.Logger.Level.DEBUG, "could not deregister " + driver, refused);
        }
    }
}
