package io.skein.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @TempDir
    private Path folder;

    private record Outcome(int status, String out, String errors) {}

    @Test
    void splitsStatementsAsPostgresDoesAndAlignsColumns() throws IOException {
        String file = script("\ufeff-- it's a comment;\nSELECT $$x;\n$$ AS a, 5 AS b UNION ALL SELECT '東', NULL;;");
        assertEquals(
                new Outcome(0, "a    |    b\n-----+-----\nx;\\n |    5\n東   | NULL\n(2 rows)\n\n", ""), run("", file));
    }

    @Test
    void stopsAtTheFirstErrorAndNamesItsLine() throws IOException {
        String file = script("SELECT 1 AS a;\n\nSELECT 1 / 0;\nSELECT 2");
        assertEquals(new Outcome(1, "a\n1\n", file + ":3: ERROR 22012: division by zero\n"), run("", "--csv", file));
    }

    @Test
    void aCommentThatQuotesTheFailingStatementDoesNotMoveItsLine() {
        assertEquals(
                "stdin:2: ERROR 22012: division by zero\n",
                run("-- SELECT 1 / 0\nSELECT 1 / 0").errors());
    }

    @Test
    void aScriptIsUtf8OrMarkedUtf16() throws IOException {
        Path file = folder.resolve("script.sql");
        for (Charset encoding : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Files.writeString(file, "\ufeffSELECT 'é' AS a", encoding);
            assertEquals(new Outcome(0, "a\né\n", ""), run("", "--csv", file.toString()));
        }
        Files.writeString(file, "SELECT 'é'", StandardCharsets.ISO_8859_1);
        Outcome outcome = run("", file.toString());
        assertEquals(1, outcome.status());
        assertTrue(outcome.errors().contains("byte 9); save the script as UTF-8"), outcome.errors());
    }

    @Test
    void standardInputCannotBeBothScriptAndData() {
        Outcome outcome = run("CREATE TABLE t (a int); COPY t FROM STDIN");
        assertEquals(1, outcome.status());
        assertTrue(outcome.errors().startsWith("stdin:1: ERROR 0A000"), outcome.errors());
    }

    @Test
    void showsAnArrayOfADomainOverAnArray() {
        assertEquals(
                new Outcome(0, "a\n-------\n{\"{1}\"}\n(1 row)\n\n", ""),
                run("CREATE DOMAIN numbers AS int[]; SELECT ARRAY['{1}'::numbers] AS a"));
    }

    @Test
    void loadsADumpWithItsRowsWhateverItsLineEnds() {
        String dump = """
\\restrict key
SET client_min_messages = warning;
CREATE TABLE t (a int, b text);
-- Data for t;
COPY public.t (a, b) FROM stdin;
1\tit's; \\\\.
2\t\\N
\\.

SELECT 'COPY t FROM stdin;
\\x' AS text, * FROM t;
\\unrestrict key
""";
        assertEquals(
                new Outcome(0, "a,b\n1,it's; \\.\n2,\n", ""),
                run(dump.replace("'COPY t FROM stdin;\n\\x' AS text, ", "").replace("\n", "\r\n"), "--csv"));
        assertEquals(0, run(dump).status());
        assertTrue(run("\\restrict key\n\\i other.sql").errors().contains("42501"));
    }

    @Test
    void rowsThatADumpGivesToOneHashPartitionFindTheirOwn() {
        assertEquals(new Outcome(0, "count\n4\n", ""), run("""
CREATE TABLE h (a int) PARTITION BY HASH (a);
CREATE TABLE h0 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE h1 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 1);
COPY h0 (a) FROM stdin;
1
2
3
4
\\.
SELECT count(*) FROM h WHERE a IN (1, 2, 3, 4);
""", "--csv"));
    }

    @Test
    void goesOnAfterErrorsAndNeverRunsTheRowsOfACopyThatFailed() {
        Outcome outcome = run(
                "-- First.\nSELEC 1;\nCOPY absent FROM stdin;\nSELECT 5 AS row;\n\\.\n\nSELECT 1 AS a;",
                "--csv",
                "--continue");
        assertEquals(new Outcome(1, "a\n1\n", outcome.errors()), outcome);
        assertEquals(
                List.of("stdin:2: ERROR 42601", "stdin:3: ERROR 42P01", "skein: 1 succeeded, 2 failed"),
                outcome.errors()
                        .lines()
                        .map(line -> line.replaceFirst("(ERROR \\w+).*", "$1"))
                        .toList());
    }

    @Test
    void describesIncludesAndExpands() throws IOException {
        String file = script("CREATE TABLE t (id int PRIMARY KEY, n int DEFAULT 7);\nCREATE INDEX ON t (n);");
        assertEquals(new Outcome(0, """
column,type,nullable,default
id,integer,not null,""
n,integer,"",7
name,definition
t_n_idx,CREATE INDEX t_n_idx ON public.t USING btree (n)
t_pkey,PRIMARY KEY (id)
""", ""), run("\\i " + file + "\n\\d t", "--csv"));
        assertEquals(
                "-[ RECORD 1 ]-\na    | 1\nlong | NULL\n\n",
                run("\\x\nSELECT 1 AS a, NULL AS long").out());
        assertTrue(run("\\timing\nSELECT 1").errors().startsWith("Time: "));
        Files.writeString(Path.of(file), "\\i " + file);
        assertTrue(run("", file).errors().contains("54000"));
    }

    @Test
    void aSyntaxErrorRunsNothing() {
        Outcome outcome = run("SELECT 1;\n\nSELEC 2");
        assertEquals(new Outcome(1, "", outcome.errors()), outcome);
        assertTrue(outcome.errors().contains("line 3, column 1"), outcome.errors());
    }

    @Test
    void aDirectoryKeepsWhatStandardInputLoaded() {
        String database = folder.resolve("db").toString();
        String rows = "1,\"a,b\"\n2,\n";
        assertEquals(
                new Outcome(0, "", ""),
                run(rows, "-d", database, "-c", "CREATE TABLE t (a int, b text)", "-c", "COPY t FROM STDIN CSV"));
        assertEquals(1, run("", "-d", database, "-c", "BEGIN; DELETE FROM t").status());
        assertEquals(new Outcome(0, rows, ""), run("", "-d", database, "-c", "COPY t TO STDOUT CSV"));
    }

    @Test
    void aBadCommandLineSaysWhatIsWrong() {
        assertEquals(new Outcome(2, "", "skein: -c needs a value (see --help)\n"), run("", "-c"));
        assertEquals(new Outcome(2, "", "skein: unknown option --fast (see --help)\n"), run("", "--fast"));
        assertEquals(2, run("", "absent.sql").status());
    }

    @Test
    void filesAreOpenUnlessTheUrlSaysOtherwise() throws IOException {
        String query = "SELECT * FROM read_csv('" + script("a\n1\n") + "')";
        assertEquals(new Outcome(0, "a\n1\n", ""), run("", "--csv", "-d", "jdbc:skein:mem:?threads=1", "-c", query));
        assertTrue(run("", "-d", "mem:?file_access=off", "-c", query).errors().contains("42501"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aClosedPipeEndsAnEndlessResultQuietly() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        String endless = "SELECT * FROM generate_series(1, 1000000000000)";
        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            assertEquals(new Outcome(141, "", ""), runInto(out, "", "-c", endless));
            assertEquals(new Outcome(141, "", ""), runInto(out, "", "--csv", "-c", endless));
            assertEquals(new Outcome(141, "", ""), runInto(out, "COPY (" + endless + ") TO STDOUT"));
        }
    }

    @Test
    void anyOtherFailureToWriteIsReported() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Outcome outcome = runInto(closed, "SELECT 1");
        assertEquals(1, outcome.status());
        assertTrue(outcome.errors().contains("could not write"), outcome.errors());
    }

    private String script(String text) throws IOException {
        return Files.writeString(folder.resolve("script.sql"), text).toString();
    }

    private static Outcome run(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Outcome outcome = runInto(out, input, arguments);
        return new Outcome(outcome.status(), out.toString(UTF_8), outcome.errors());
    }

    private static Outcome runInto(OutputStream out, String input, String... arguments) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new StandardOutput(out),
                new PrintStream(errors, true, UTF_8),
                false,
                false,
                false);
        int status = Shell.run(List.of(arguments), console, interrupt -> {});
        return new Outcome(status, "", errors.toString(UTF_8).replace("\r", ""));
    }
}
