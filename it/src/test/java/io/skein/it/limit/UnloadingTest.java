package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A class loader that has used Skein is collected once the driver is deregistered, as in a servlet container. */
@Timeout(300)
class UnloadingTest {
    private static final int MOST_COLLECTIONS = 100;

    /** Runs in the loader that is to be collected. */
    public static final class Deployment implements Callable<String> {
        @Override
        public String call() throws SQLException, ClassNotFoundException {
            Class.forName("io.skein.SkeinDriver");
            for (String location : List.of("mem:kept", System.getProperty("directory"))) {
                try (Connection connection = DriverManager.getConnection("jdbc:skein:" + location + "?threads=3")) {
                    assertEquals(
                            "", Shape.outcome(connection, "CREATE TABLE t AS SELECT generate_series(1, 200000) AS n"));
                    assertEquals("200000", Shape.outcome(connection, "SELECT count(*) FROM t a JOIN t b USING (n)"));
                    assertEquals("error 22012", Shape.outcome(connection, "SELECT sum(1 / (n - 9)) FROM t"));
                }
            }
            Driver driver = DriverManager.getDriver("jdbc:skein:mem:");
            DriverManager.deregisterDriver(driver);
            return "undeployed";
        }
    }

    @Test
    void leavesNothingThatHoldsTheLoader(@TempDir Path directory) throws Exception {
        ChildJvm.run(UnloadingTest.class, "-Xmx256m", "-XX:SoftRefLRUPolicyMSPerMB=0", "-Ddirectory=" + directory);
    }

    public static void main(String[] arguments) throws Exception {
        WeakReference<ClassLoader> loader = deploy();
        for (int i = 0; i < MOST_COLLECTIONS && !loader.refersTo(null); i++) {
            System.gc();
            Thread.sleep(20);
        }
        assertTrue(loader.refersTo(null));
    }

    private static WeakReference<ClassLoader> deploy() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String part : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            // Other tests bring DuckDB, whose driver would register itself and hold the loader.
            if (!part.contains("duckdb_jdbc")) {
                path.add(Path.of(part).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object deployment = loader.loadClass(Deployment.class.getName())
                    .getConstructor()
                    .newInstance();
            assertEquals("undeployed", ((Callable<?>) deployment).call());
            return new WeakReference<>(loader);
        }
    }
}
