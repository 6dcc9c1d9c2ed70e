package io.skein.exec.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.setting.Settings;
import io.skein.exec.client.jdbc.SkeinConnection;
import io.skein.exec.database.DatabaseOptions;
import io.skein.exec.database.Instance;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidityTest {
    @TempDir
    Path home;

    /** A write that fails is cut off the log again, and only if that fails too does the log take no more. */
    @ParameterizedTest
    @CsvSource({"sync, false", "write truncate, false", "write, true"})
    void aConnectionIsValidWhileItsDatabaseTakesCommits(String failing, boolean recovers) throws Exception {
        FaultyDisk disk = new FaultyDisk(home);
        Instance instance = new Instance(home, directory -> disk, DatabaseOptions.defaults());
        try (Connection connection =
                        new SkeinConnection("", new SqlSession(instance, Settings.DEFAULTS, instance::close));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t (a int)");
            assertTrue(connection.isValid(0));
            disk.inject((operation, name) -> {
                if (List.of(failing.split(" ")).contains(operation)) {
                    throw new IOException("the disk has failed");
                }
            });
            assertThrows(SQLException.class, () -> statement.execute("INSERT INTO t VALUES (1)"));
            disk.inject((operation, name) -> {});

            assertEquals(recovers, connection.isValid(0));
        }
    }
}
