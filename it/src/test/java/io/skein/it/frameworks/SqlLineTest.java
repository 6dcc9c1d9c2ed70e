package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sqlline.SqlLine;

class SqlLineTest extends OnEachKindOfThread {
    @Test
    void runsAScriptAndDescribesItsTables(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("script.sql"), """
                CREATE TABLE pet (id int PRIMARY KEY, name text);
                INSERT INTO pet VALUES (1, 'Rex');
                SELECT * FROM pet;
                !tables
                !columns pet
                !primarykeys pet
                !indexes pet
                !typeinfo
                !dbinfo
                """);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        SqlLine shell = new SqlLine();
        shell.setOutputStream(output);
        shell.setErrorStream(output);
        String[] arguments = {
            "-u",
            "jdbc:skein:mem:",
            "-n",
            "",
            "-p",
            "",
            "--outputformat=csv",
            "--historyfile=" + folder.resolve("history"),
            "--run=" + script
        };
        SqlLine.Status status = shell.begin(arguments, new ByteArrayInputStream(new byte[0]), false);
        String text = output.toString(StandardCharsets.UTF_8);
        assertEquals(SqlLine.Status.OK, status, text);
        for (String expected :
                List.of("'1','Rex'", "'public','pet','TABLE'", "'pet','name','12','text'", "'pet_pkey'", "'int8'")) {
            assertTrue(text.contains(expected), () -> expected + " is not in " + text);
        }
    }
}
