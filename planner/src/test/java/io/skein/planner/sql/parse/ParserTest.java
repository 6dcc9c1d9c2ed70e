package io.skein.planner.sql.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            x + y::bigint * 2 => x + (CAST(y AS int8) * 2)
            a OR b AND NOT c = d => a OR (b AND (NOT (c = d)))
            a = b IS NULL => (a = b) IS NULL
            a || b LIKE c || d => (a || b) ~~ (c || d)
            a NOT ILIKE b ESCAPE c => a !~~* like_escape(b, c)
            a SIMILAR TO b => a ~ similar_to_escape(b)
            - a ^ 2 => (- a) ^ 2
            a - b - c => (a - b) - c
            a<-1 => a < (-1)
            a != b => a <> b
            a BETWEEN b AND c AND d => (a BETWEEN b AND c) AND d
            a + b AT TIME ZONE z => a + timezone(z, b)
            a IN ((SELECT 1)) => a = ANY (SELECT 1)
            ((SELECT 1) + 1) => (SELECT 1) + 1
            EXTRACT(YEAR FROM d) => "extract"('year', d)
            POSITION(a || b IN c) => "position"(c, a || b)
            SUBSTRING(s FOR 2 FROM 3) => substring(s, 3, 2)
            TRIM(LEADING 'x' FROM s) => ltrim(s, 'x')
            timestamp(3) with time zone 'now' => 'now'::timestamptz(3)
            interval '3' month => CAST('3' AS interval month)
            char 'ab' => 'ab'::bpchar
            x::float(24)[] => x::float4 ARRAY
            (a, b) OVERLAPS (c, d) => overlaps(a, b, c, d)
            1_000 + 0x1F + 0o17 + 0b11 => 1000 + 31 + 15 + 3
            E'a\\x41\\303\\251\\u00e9\\'' => 'aAéé'''
            U&'d\\0061t!+01F600' UESCAPE '!' => 'd\\0061t😀'
            $a$it's $$ here$a$ => 'it''s $$ here'
            Ab /* one /* two */ three */ + "Ab" => "ab" + U&"\\0041b"
            """)
    void readsSpellingsOfOneExpressionAlike(String written, String plain) {
        assertEquals(shape(Parser.parseExpression(plain)), shape(Parser.parseExpression(written)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            TABLE t => SELECT * FROM t
            SELECT 1 UNION SELECT 2 INTERSECT SELECT 3 => SELECT 1 UNION (SELECT 2 INTERSECT SELECT 3)
            ((SELECT 1 ORDER BY 1)) OFFSET 1 ROW FETCH FIRST ROW ONLY => SELECT 1 ORDER BY 1 LIMIT 1 OFFSET 1
            SELECT a value, b AS year FROM t x ORDER BY a DESC => SELECT a AS value, b "year" FROM t AS x ORDER BY a DESC NULLS FIRST
            SELECT FROM a JOIN b JOIN c ON p ON q => SELECT FROM a INNER JOIN (b JOIN c ON p) ON q
            SELECT FROM a CROSS JOIN b LEFT JOIN c ON p => SELECT FROM ((a CROSS JOIN b)) LEFT OUTER JOIN c ON p
            SELECT FROM ((SELECT 1) s JOIN t ON p) => SELECT FROM (SELECT 1) s JOIN t ON p
            SELECT sum(a) OVER (ROWS 1 PRECEDING) => SELECT sum(a) OVER (ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
            INSERT INTO t (SELECT 1) => INSERT INTO t SELECT 1
            UPDATE t SET (a, b) = (1, DEFAULT) => UPDATE t SET (a, b) = ROW(1, DEFAULT)
            COPY t FROM 'f' CSV HEADER NULL AS 'x' => COPY t FROM 'f' WITH (FORMAT csv, HEADER, NULL 'x')
            EXPLAIN ANALYZE (SELECT 1) => EXPLAIN (ANALYZE) (SELECT 1)
            SET TIME ZONE 'UTC' => SET SESSION TimeZone TO 'UTC'
            RESET work_mem => SET work_mem = DEFAULT
            START TRANSACTION READ ONLY ISOLATION LEVEL SERIALIZABLE => BEGIN ISOLATION LEVEL SERIALIZABLE, READ ONLY
            ROLLBACK TO s => ROLLBACK WORK TO SAVEPOINT s
            ALTER TABLE t ADD a int DEFAULT 1 NOT NULL => ALTER TABLE t ADD COLUMN a integer NOT NULL DEFAULT 1
            """)
    void readsSpellingsOfOneStatementAlike(String written, String plain) {
        assertEquals(shape(statement(plain)), shape(statement(written)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            SELECT a FROM t WHERE => 42601 at 21
            SELECT a < b < c => 42601 at 13
            SELECT 1 year => 42601 at 9
            SELECT 12abc => 42601 at 7
            SELECT 'open => 42601 at 7
            SELECT 1 /* open => 42601 at 9
            SELECT "" => 42601 at 7
            SELECT * FROM (t) => 42601 at 16
            SELECT * FROM a JOIN b => 42601 at 22
            (SELECT 1 LIMIT 1) LIMIT 2 => 42601 at 19
            CREATE TABLE t (a int NULL NOT NULL) => 42601 at 31
            CREATE TABLE t (select int) => 42601 at 16
            SELECT E'\\xff' => 22021 at 9
            SELECT $0 => 42P02 at 7
            SELECT f() OVER (ROWS 1 FOLLOWING) => 42P20 at 17
            LISTEN news => 0A000 at 0
            CREATE TRIGGER g => 0A000 at 7
            """)
    void failsWithStateAndPosition(String text, String expected) {
        SqlError error = assertThrows(SqlError.class, () -> statement(text));
        assertEquals(expected, error.state().code() + " at " + error.position());
    }

    @Test
    void splitsStatementsAndNumbersPlaceholdersInEach() {
        List<ParsedStatement> parsed = Parser.parse("; SELECT a=?, b ?? ';', ? -- ?\n; SELECT ?;", true);

        assertEquals(
                List.of("SELECT a=?, b ?? ';', ?", "SELECT ?"),
                parsed.stream().map(ParsedStatement::text).toList());
        assertEquals(
                List.of(2, 1),
                parsed.stream().map(ParsedStatement::parameterCount).toList());
        assertEquals(
                shape(statement("SELECT a = $1, b ? ';', $2")),
                shape(parsed.get(0).statement()));
    }

    @Test
    void keepsTheTextOfAView() {
        Definition.CreateView view = (Definition.CreateView) statement("CREATE VIEW v AS SELECT  1 -- one");

        assertEquals("SELECT  1", view.query().text());
    }

    @Test
    void keepsLongListsFlat() {
        Expression or = Parser.parseExpression("a IN (0" + ",1".repeat(99_999) + ")" + " OR b".repeat(50_000));

        List<Expression> operands = ((Expression.Or) or).operands();
        assertEquals(50_001, operands.size());
        assertEquals(100_000, ((Expression.InList) operands.get(0)).items().size());
    }

    @Test
    void refusesTreesTooDeepToWalk() {
        List<String> texts = List.of(
                "SELECT " + "(".repeat(26_000) + "1" + ")".repeat(26_000),
                "SELECT 1" + " + 1".repeat(26_000),
                "SELECT " + "NOT ".repeat(26_000) + "true",
                "SELECT 1" + "::int".repeat(26_000),
                "SELECT FROM " + "(SELECT FROM ".repeat(13_000) + "t" + ") q".repeat(13_000));
        for (String text : texts) {
            assertEquals(
                    SqlState.STATEMENT_TOO_COMPLEX,
                    assertThrows(SqlError.class, () -> statement(text)).state());
        }
    }

    private static Statement statement(String text) {
        return Parser.parse(text, false).get(0).statement();
    }

    private static String shape(Object tree) {
        return tree.toString().replaceAll("position=\\d+", "");
    }
}
