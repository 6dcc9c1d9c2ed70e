package io.skein.it.csv;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Named.named;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadCsvTest {
    private static final String HEADER = "order_id,customer,zip,placed,amount,paid,note\n";
    private static final String BODY = """
            1,Zoë Müller,01067,2024-01-15,1234.50,true,"fragile, keep dry"
            2,Ann O'Neil,80331,2024-02-03,19.99,false,
            3,José Núñez,04109,2024-11-28,-250.00,true,"said ""thanks""!"
            """;
    private static final String CLEAN = HEADER + BODY;
    private static final String EXPECTED =
            "order_id int8, customer text, zip text, placed date, amount numeric, paid bool,"
                    + " note text: 1 Zoë Müller 01067 2024-01-15 1234.50 t fragile, keep dry / 2 Ann O'Neil 80331 2024-02-03 19.99 f"
                    + " null / 3 José Núñez 04109 2024-11-28 -250.00 t said \"thanks\"!";

    private static Connection connection;

    @TempDir
    private Path directory;

    @BeforeAll
    static void connect() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:?threads=3&file_access=on");
    }

    @AfterAll
    static void disconnect() throws SQLException {
        connection.close();
    }

    static Stream<Named<String>> savedOtherwise() {
        String semicolons = delimited(";");
        String commas = semicolons.replaceAll("(\\d)\\.(\\d)", "$1,$2");
        return Stream.of(
                named("clean", CLEAN),
                named("CRLF", CLEAN.replace("\n", "\r\n")),
                named("CR", CLEAN.replace("\n", "\r")),
                named("mixed line ends", HEADER + BODY.replace("\n", "\r\n")),
                named("no last line end", CLEAN.stripTrailing()),
                named("tabs", delimited("\t")),
                named("bars", delimited("|")),
                named("semicolons", semicolons),
                named("decimal commas", commas),
                named("thousands points", commas.replace("1234", "1.234")),
                named("thousands spaces", commas.replace("1234", "1\u00a0234")),
                named("thousands commas", CLEAN.replace("1234.50", "\"1,234.50\"")),
                named("currency", CLEAN.replaceAll(",(-?\\d+\\.)", ",\\$$1")),
                named("exponent", CLEAN.replace("1234.50", "1.23450E+03")),
                named("full-width digits", CLEAN.replace("19.99", "１９．９９")),
                named("typographic minus", CLEAN.replace("-250", "−250")),
                named("bracketed negative", CLEAN.replace("-250.00", "(250.00)")),
                named("trailing minus", CLEAN.replace("-250.00", "250.00-")),
                named("sep line", "sep=~\r\n" + delimited("~")),
                named("title", "Orders of 2024\n\n" + CLEAN),
                named("title with the delimiter", "Orders, by day\n" + CLEAN),
                named("padded title", "Orders,,,,,,\n,,,,,,\n" + CLEAN),
                named("export details", "# Exported: 2024-12-01\n# Source: shop\n" + CLEAN),
                named("labelled details", "Exported:,2024-12-01\nRows:,3\n\n" + CLEAN),
                named("code fence", "```csv\n" + CLEAN + "```\n"),
                named("empty rows", "\n" + CLEAN.replace("\n", "\n\n") + "  \n,,,,,,\n"),
                named("trailing delimiters", CLEAN.replace("\n", ",\n")),
                named("trailing delimiters in rows", HEADER + BODY.replace("\n", ",\n")),
                named("trailing delimiter in header", HEADER.replace("\n", ",\n") + BODY),
                named("spaces", delimited(" , ")),
                named("all quoted", CLEAN.replaceAll("(?m)(?<=^|,)([^\",\n]*)(?=,(?! )|(?<=[,e])\n)", "\"$1\"")),
                named("header as words", "Order ID ,CUSTOMER, Zip,Placed,Amount,Paid,Note\n" + BODY),
                named("header repeated", HEADER + BODY.replace("\n2,", "\n" + HEADER + "2,")),
                named("TRUE", CLEAN.replace("true", "TRUE").replace("false", "False")),
                named("day first", dated("$3/$2/$1")),
                named("month first", dated("$2/$3/$1")),
                named("dotted dates", dated("$3.$2.$1")),
                named("year with slashes", dated("$1/$2/$3")),
                named(
                        "month names",
                        CLEAN.replace("2024-01-15", "15 Jan 2024")
                                .replace("2024-02-03", "\"February 3, 2024\"")
                                .replace("2024-11-28", "28-NOV-2024")));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void readsAFileAsTheCleanOneHoweverItWasSaved(String text) throws Exception {
        assertEquals(EXPECTED, table(call(text, "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"+UTF-8", "+UTF-16LE", "+UTF-16BE", "+UTF-32LE", "UTF-8"})
    void takesTheEncodingFromAByteOrderMarkPackedOrNot(String encoding) throws Exception {
        byte[] bytes = ((encoding.startsWith("+") ? "\ufeff" : "") + CLEAN).getBytes(encoding.replace("+", ""));
        assertEquals(EXPECTED, table(call(bytes, "")));
        assertEquals(EXPECTED, table(call(gzip(bytes), "")));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, Москва",
        "windows-1252, Köln",
        "GBK, 北京",
        "Shift_JIS, 東京",
        "IBM850, Köln",
        "x-MacRoman, Müller",
        "windows-1250, Wrocław"
    })
    void guessesNoEncoding(String encoding, String city) throws Exception {
        byte[] bytes = ("id,city\n1," + city + "\n").getBytes(encoding);
        assertRefused("22021", call(bytes, ""), "line 2", "encoding =>");
        assertEquals("id int8, city text: 1 " + city, table(call(bytes, "encoding => '" + encoding + "'")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '^', textBlock = """
            1,2.5¶3,4¶                        @ column1 int8, column2 numeric: 1 2.5 / 3 4
            a,b¶                              @ a text, b text:
            ,a¶0,x¶1,y¶                       @ column1 int8, a text: 0 x / 1 y
            a,A,a¶1,2,3¶                      @ a int8, a_2 int8, a_3 int8: 1 2 3
            note¶a, b¶c¶d¶                    @ note text: a, b / c / d
            a,b¶5" disk,1¶6" disk,2¶          @ a text, b int8: 5" disk 1 / 6" disk 2
            a,b¶NA,1¶DE,n/a¶                  @ a text, b int8: NA 1 / DE null
            a,b¶1.5,x¶NaN,y¶                  @ a numeric, b text: 1.5 x / NaN y
            a,b¶12,x¶12A,y¶13,z¶              @ a text, b text: 12 x / 12A y / 13 z
            a,b¶+4930123456,12E45¶            @ a text, b text: +4930123456 12E45
            a,b¶192.168.100.200,555 123 456¶  @ a text, b text: 192.168.100.200 555 123 456
            a,b¶008.45,0.5¶250.01,1.5¶        @ a text, b numeric: 008.45 0.5 / 250.01 1.5
            Weights¶¶kg¶1¶2¶                  @ kg int8: 1 / 2
            ¶# Exported¶# By: shop¶kg¶1¶2¶    @ kg int8: 1 / 2
            ¶# of items¶1¶2¶                  @ #_of_items int8: 1 / 2
            candidate,hired¶45306,45306¶      @ candidate int8, hired int8: 45306 45306
            kg¶1¶""¶2¶¶                       @ kg int8: 1 / null / 2
            ¶# made by us, today¶a,b¶x,y¶     @ a text, b text: x y
            Stock, today¶¶a,b¶x,1¶            @ a text, b int8: x 1
            a,b,,¶u,v,w,x¶y,z,,¶              @ a text, b text, column3 text, column4 text: u v w x / y z null null
            a,b¶x,7.¶y,.5¶z,1e3¶              @ a text, b numeric: x 7 / y 0.5 / z 1000
            a;b¶1,234;0,5¶                    @ a numeric, b numeric: 1.234 0.5
            a,b¶x,"1,234,567"¶y,"12,345"¶     @ a text, b int8: x 1234567 / y 12345
            a;b¶2024.1.5;03.04.2024¶          @ a text, b date: 2024.1.5 2024-04-03
            a,b¶x,12A¶y,12¶z,13¶              @ a text, b text: x 12A / y 12 / z 13
            sex,n¶Total,3¶m,1¶f,2¶            @ sex text, n int8: Total 3 / m 1 / f 2
            a,b¶$1,1.2.10¶€2,1.2.11¶          @ a text, b text: $1 1.2.10 / €2 1.2.11
            a,b¶99999999999999999999,1.234¶   @ a numeric, b numeric: 99999999999999999999 1.234
            a,b¶1/31/2024 8:15 PM,09:05¶       @ a timestamp, b time: 2024-01-31 20:15:00 09:05:00
            a,b¶2024-01-31T08:15:00+02:00,t¶  @ a timestamptz, b bool: 2024-01-31 06:15:00+00 t
            """)
    void findsHeaderAndTypesWithoutLosingAnything(String text, String expected) throws Exception {
        assertEquals(expected, table(call(text, "")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '^', textBlock = """
            a,b¶x,01/02/2024¶        @ 22007 @ line 2, column "b" @ date_order => 'mdy'      @ x 2024-01-02
            a,b¶x,24-01-15¶          @ 22007 @ line 2, column "b" @ date_order => 'ymd'      @ x 2024-01-15
            a;b¶x;1.234¶             @ 22P02 @ line 2, column "b" @ decimal_separator => ',' @ x 1234
            a,b¶x,"1,234"¶           @ 22P02 @ line 2, column "b" @ decimal_separator => ',' @ x 1.234
            a;b¶x;1.5¶y;2,5¶         @ 22P02 @ line 3, column "b" @ types => 'b text'        @ x 1.5 / y 2,5
            b¶13/1/2024¶1/13/2024¶   @ 22007 @ line 3, column "b" @ types => 'b text'        @ 13/1/2024 / 1/13/2024
            a,b¶x,1¶y,#DIV/0!¶       @ 22P02 @ line 3, column "b" @ null => '#DIV/0!'        @ x 1 / y null
            b¶1.5¶2.5¶about 3¶       @ 22P02 @ line 4, column "b" @ types => 'b text'        @ 1.5 / 2.5 / about 3
            a,date¶x,45306¶          @ 22007 @ line 2             @ types => 'date date'     @ x 2024-01-15
            a,b¶x,1¶y,2¶Total,3¶     @ 22P04 @ line 4             @ footer => 1              @ x 1 / y 2
            a,b¶x,1¶y,3¶Sum,4¶Mean,2 @ 22P04 @ line 4             @ footer => 2              @ x 1 / y 3
            a,b¶1,x¶,¶Source: us,¶   @ 22P04 @ line 4             @ footer => 1              @ 1 x
            Ann,¶Bob,12¶Cy,13¶       @ 22P04 @ line 1             @ header => false          @ Ann null / Bob 12 / Cy 13
            Ann,NA¶Bob,12¶           @ 22P04 @ line 1             @ header => false          @ Ann null / Bob 12
            Due On¶45306¶            @ 22007 @ line 2             @ types => 'due_on date'   @ 2024-01-15
            a,b¶,kg¶x,1¶y,2¶         @ 22P04 @ line 2             @ header => 2              @ x 1 / y 2
            a,b¶,-¶x,1¶y,2¶          @ 22P04 @ line 2             @ header => 2              @ x 1 / y 2
            at¶45306.5¶              @ 22007 @ line 2             @ types => 'at timestamp'  @ 2024-01-15 12:00:00
            a,2023,2024¶x,1,2¶       @ 22P04 @ line 1             @ header => true           @ x 1 2
            name¶Doe, J¶Roe, R¶      @ 22P04 @ line 1             @ delimiter => ''          @ Doe, J / Roe, R
            a;b¶7.125;0,5¶           @ 22P02 @ line 2, column "a" @ decimal_separator => ',' @ 7125 0.5
            a,b¶"100,200,300",0.5¶   @ 22P02 @ line 2, column "a" @ types => 'a text'        @ 100,200,300 0.5
            a,b¶"1,2",x¶             @ 22P02 @ line 2, column "a" @ decimal_separator => ',' @ 1.2 x
            a¶10.100.200.100¶        @ 22P02 @ line 2, column "a" @ types => 'a text'        @ 10.100.200.100
            a¶+44¶+49¶               @ 22P02 @ line 2, column "a" @ types => 'a text'        @ +44 / +49
            a¶12¶(3)¶                @ 22P02 @ line 3, column "a" @ types => 'a int'         @ 12 / -3
            a¶12¶-¶                  @ 22P02 @ line 3, column "a" @ null => '-'              @ 12 / null
            a,b¶1/2/2024,13/2/2024¶  @ 22007 @ line 2, column "a" @ date_order => 'dmy'      @ 2024-02-01 2024-02-13
            a¶12/25/48¶              @ 22007 @ line 2, column "a" @ first_year => 1900       @ 1948-12-25
            a¶3:45¶                  @ 22007 @ line 2, column "a" @ types => 'a text'        @ 3:45
            a,b¶1,2¶,¶3,4¶           @ 22P04 @ line 3             @ keep_empty_rows => true  @ 1 2 / null null / 3 4
            a,b¶x,03.04.2024¶        @ 22007 @ line 2, column "b" @ date_order => 'mdy'      @ x 2024-03-04
            a¶101 102¶330¶           @ 22P02 @ line 2, column "a" @ types => 'a text'        @ 101 102 / 330
            a¶1¶¶2¶                  @ 22P04 @ line 3             @ keep_empty_rows => true  @ 1 / null / 2
            a¶1¶¶2¶                  @ 22P04 @ line 3             @ keep_empty_rows => false @ 1 / 2
            Stock, now¶a,b¶x,1¶      @ 22P04 @ line 2             @ skip => 1                @ x 1
            g,,h¶i,j,k¶a,b,c¶1,2,3¶4,5,6 @ 22P04 @ line 3         @ skip => 2                @ 1 2 3 / 4 5 6
            a,b¶1,2¶¶c,d,e¶3,4,5¶    @ 22P04 @ line 4             @ skip => 3                @ 3 4 5
            a,b¶1,2¶3,4¶¶c,d¶5,6¶    @ 22P04 @ line 5             @ footer => 2              @ 1 2 / 3 4
            1,x¶2,5¶3,6¶             @ 22P04 @ line 1             @ header => false          @ 1 x / 2 5 / 3 6
            A1,Rome¶A2,Oslo¶         @ 22P04 @ line 1             @ header => false          @ A1 Rome / A2 Oslo
            a,b¶x,y¶a,b¶             @ 22P04 @ line 1             @ header => true           @ x y / a b
            a,b;c¶d,e;f¶             @ 22P04 @ line 1             @ delimiter => ';'         @ d,e f
            a,b,c¶1,2,3¶4,5¶         @ 22P04 @ line 3, column 3   @ pad_rows => true         @ 1 2 3 / 4 5 null
            a,b¶1,"x \\"y\\""¶       @ 22P04 @ line 2, column 2   @ escape => '\\'           @ 1 x "y"
            """)
    void namesTheOptionThatSettlesADoubt(String text, String state, String place, String option, String settled)
            throws Exception {
        assertRefused(state, call(text, ""), "data.csv, " + place, option.substring(0, option.indexOf(' ')));
        assertEquals(settled, String.join(" / ", rows(connection, "SELECT * FROM " + call(text, option))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '^', textBlock = """
            a,b,c¶1,x,¶2,y,z,¶3,w,¶ @                  @ 22P04 @ line 3, column 4
            a¶1¶¶b,c¶3,4¶5,6¶       @                  @ 22P04 @ may be a title
            a¶2024-01-31¶2024-01-31 08:00Z @           @ 22007 @ time zone
            a,b¶1,"x¶2,y¶           @                  @ 22P04 @ line 2, column 2
            ¶ ¶                     @                  @ 22P04 @ empty
            a,b¶1,x¶                @ types => 'b int' @ 22P02 @ line 2, column "b"
            a,b¶1,x¶                @ types => 'c int' @ 42703 @ [a, b]
            a,b¶1,x¶                @ sep => ','       @ 42883 @ delimiter
            a,b¶1,x¶                @ skip => -1       @ 22023 @ skip
            """)
    void refusesWhatIsWrong(String text, String options, String state, String message) throws Exception {
        assertRefused(state, call(text, options == null ? "" : options), message);
    }

    @Test
    void copyDropsAByteOrderMarkBeforeTextToo() throws Exception {
        Path file = Files.writeString(directory.resolve("marked.csv"), "\ufeffx\n");
        execute(connection, "CREATE TABLE marked (s text)", "COPY marked FROM '" + file + "' (FORMAT csv)");
        assertEquals("s text: x", table("marked"));
    }

    @Test
    void textKeepsItsAccentsAndTheSpacesInItsQuotes() throws Exception {
        assertEquals(
                "a text, b int8:  x  1 /   null / e\u0301 3",
                table(call("a,b¶\" x \",\" 1 \"¶\" \",n/a¶ e\u0301 ,3¶", "")));
    }

    @Test
    void optionsKeepTheTextAsItIs() throws Exception {
        assertEquals("A b text, c int8:  x  1 /  2", table(call("A b,c¶ x ,1¶\"\",2¶", "verbatim => true")));
        assertEquals("column1 text: 1.50", table(call("junk¶1.50¶", "skip => 1, header => false, all_text => true")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            0.5,01/02/2024,x @ 22007 @
            0.5,13/02/2024,x @       @ 60000.5 2024-02-01 60001
            1,02/13/2024,é   @       @ 60001 2024-01-02 60001
            1,13/02/2024     @ 22P04 @
            """)
    void theLastRowOfALargeFileCountsLikeTheFirst(String last, String state, String expected) throws Exception {
        String text = "n,day,note\n" + "1,01/02/2024,\"two\nlines, of which one is long\"\n".repeat(60_000) + last;
        String call = call(text, "");
        if (state != null) {
            assertRefused(state, call, state.equals("22P04") ? "line 120002" : "date_order");
        } else {
            assertEquals(List.of(expected), rows(connection, "SELECT sum(n), min(day), count(note) FROM " + call));
        }
    }

    @Test
    void workersDivideALargeFileAndKnowTheirLines() throws Exception {
        String text = IntStream.range(0, 200_000)
                .mapToObj(id -> id + ",\"a\r\nb, \"\"c\"\"\"\r\n")
                .collect(Collectors.joining("", "id,note\r\n", ""));
        String query = "SELECT count(DISTINCT id), sum(length(note)) FROM " + call(text, "");
        assertEquals(List.of("200000 1800000"), rows(connection, query));
        assertTrue(rows(connection, "EXPLAIN " + query).toString().contains("Parallel Function Scan"));
        assertRefused("22003", call(text + "9999999999,x", "types => 'id int'"), "line 400002, column \"id\"");
    }

    @Test
    void aStatementSeesTheFileAsItIsNow() throws Exception {
        execute(connection, "CREATE VIEW latest AS SELECT * FROM " + call("a,b¶1,2¶", ""));
        assertEquals("a int8, b int8: 1 2", table("latest"));
        assertEquals("c int8, d text: 3 x", table(call("c,d¶3,x¶", "")));
        assertEquals("e text, f int8: y 4", table(call("e,f¶y,4¶", "")));
    }

    @Test
    void aViewIsRefusedOnceTheFilesColumnsHaveMovedOrGone() throws Exception {
        execute(connection, "CREATE VIEW prices AS SELECT * FROM " + call("net,tax¶10,2¶", ""));
        call("net,tax,note¶20,4,x¶", "");
        assertEquals("net int8, tax int8: 20 4", table("prices"));
        call("tax,net¶2,10¶", "");
        assertRefused("42P16", "prices", "[net, tax]", "[tax, net]");
        call("net¶10¶", "");
        assertRefused("42P16", "prices", "create it again");
    }

    @Test
    void refusesARecordBeyondTheLimitAndWhatIsNotText() throws Exception {
        assertRefused(
                "54000",
                call(gzip(("a,b\n1,\"" + "x".repeat(65 << 20)).getBytes(StandardCharsets.UTF_8)), ""),
                "64 MB",
                "line 2");
        assertRefused("22021", call("a,b¶Zoë,x\0¶", ""), "0x00", "line 2");
        assertRefused("22021", call(CLEAN.getBytes(StandardCharsets.UTF_16LE), ""), "encoding =>");
    }

    private static String delimited(String delimiter) {
        return CLEAN.replaceAll(",(?! )", delimiter);
    }

    private static String dated(String spelling) {
        return CLEAN.replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d)", spelling);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private String call(String text, String options) throws IOException {
        return call(text.replace('¶', '\n').getBytes(StandardCharsets.UTF_8), options);
    }

    private String call(byte[] bytes, String options) throws IOException {
        Path file = Files.write(directory.resolve("data.csv"), bytes);
        return "read_csv('" + file.toString().replace("'", "''") + "'" + (options.isEmpty() ? "" : ", " + options)
                + ")";
    }

    private static void assertRefused(String state, String call, String... parts) {
        String message = assertFails(state, () -> rows(connection, "SELECT * FROM " + call))
                .getMessage();
        for (String part : parts) {
            assertTrue(message.contains(part), message);
        }
    }

    private static String table(String from) throws SQLException {
        StringJoiner columns = new StringJoiner(", ", "", ": ");
        try (Statement statement = connection.createStatement()) {
            ResultSetMetaData shape =
                    statement.executeQuery("SELECT * FROM " + from).getMetaData();
            for (int column = 1; column <= shape.getColumnCount(); column++) {
                columns.add(shape.getColumnLabel(column) + " " + shape.getColumnTypeName(column));
            }
        }
        return (columns + String.join(" / ", rows(connection, "SELECT * FROM " + from))).strip();
    }
}
