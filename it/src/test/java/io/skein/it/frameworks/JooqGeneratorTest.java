package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.codegen.GenerationTool;
import org.jooq.meta.jaxb.Configuration;
import org.jooq.meta.jaxb.Database;
import org.jooq.meta.jaxb.Generator;
import org.jooq.meta.jaxb.Jdbc;
import org.jooq.meta.jaxb.OnError;
import org.jooq.meta.jaxb.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JooqGeneratorTest extends OnBothEngines {
    @Test
    void generatesTablesKeysEnumsAndRoutines(@TempDir Path folder) throws Exception {
        flyway().migrate();
        GenerationTool.generate(new Configuration()
                .withOnError(OnError.FAIL)
                .withJdbc(new Jdbc().withDriver(driver).withUrl(url))
                .withGenerator(new Generator()
                        .withDatabase(new Database()
                                .withName("org.jooq.meta.postgres.PostgresDatabase")
                                .withInputSchema("public"))
                        .withTarget(new Target().withPackageName("made").withDirectory(folder.toString()))));

        Path made = folder.resolve("made");
        assertHolds(
                made.resolve("tables/Book.java"),
                "SQLDataType.NUMERIC(8, 2)",
                "Before tax",
                "What is on the shelves",
                "asEnumDataType(Binding.class)",
                "SQLDataType.CLOB.array()",
                "SQLDataType.JSONB",
                "identity(true)",
                "\"priced\"",
                "Domains.ISBN");
        assertHolds(made.resolve("Keys.java"), "BOOK__BOOK_AUTHOR_ID_FKEY", "BOOK_CODE_KEY", "AUTHOR_PKEY");
        assertHolds(made.resolve("Indexes.java"), "Book.BOOK.ADDED.desc()", "BOOK_EXTRA");
        assertHolds(made.resolve("Sequences.java"), "TICKETS");
        assertHolds(made.resolve("enums/Binding.java"), "paper", "cloth");
        assertHolds(made.resolve("routines/BooksOf.java"), "Parameter<Long> WRITER");
        assertHolds(made.resolve("tables/Totals.java"), "materializedView", "GROSS");
        assertHolds(made.resolve("tables/Cheap.java"), "PRICE");
    }

    private static void assertHolds(Path file, String... pieces) throws IOException {
        String source = Files.readString(file);
        assertEquals(
                List.of(),
                Stream.of(pieces).filter(piece -> !source.contains(piece)).toList(),
                file.toString());
    }
}
