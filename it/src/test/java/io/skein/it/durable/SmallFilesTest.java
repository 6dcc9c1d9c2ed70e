package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release that wrote format 1 never merged data files. The fixture has one for each of 100 loads of 8,200 rows. */
class SmallFilesTest {
    @Test
    void openingMergesTheFilesThatHavePiledUp(@TempDir Path home) throws IOException, SQLException {
        try (ZipInputStream zip =
                new ZipInputStream(SmallFilesTest.class.getResourceAsStream("/durable/format-1-small-files.zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Files.copy(zip, home.resolve(entry.getName()));
            }
        }
        for (int opening = 0; opening < 2; opening++) {
            try (Connection connection = connect(home, "")) {
                assertTrue(Directories.files(home).size() < 10, Directories.files(home)::toString);
                assertEquals(List.of("820000"), rows(connection, "SELECT sum(sensor) FROM reading"));
            }
        }
    }
}
