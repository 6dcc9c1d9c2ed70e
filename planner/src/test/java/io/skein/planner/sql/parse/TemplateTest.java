package io.skein.planner.sql.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.skein.planner.sql.syntax.Expression;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT 1 FROM t WHERE a=-5 AND b<>'x''y' LIMIT 3 | SELECT 1 FROM t WHERE a= $1 AND b<> $2 LIMIT 3 | -5,x'y
            DELETE FROM t WHERE a BETWEEN -1 AND 2.5 AND 1 = 1 | DELETE FROM t WHERE a BETWEEN $1 AND $2 AND 1 = 1 | -1,2.5
            UPDATE t SET n = n - 1 WHERE a IN (7, 8) | UPDATE t SET n = n - $1 WHERE a IN ( $2 , $3 ) | 1,7,8
            SELECT sum(a) FILTER (WHERE a = 1), b + 1 | SELECT sum(a) FILTER (WHERE a = $1 ), b + 1 | 1
            DELETE FROM t WHERE a IN (SELECT 1) AND b = 2 | DELETE FROM t WHERE a IN (SELECT 1) AND b = $1 | 2
            SELECT * FROM t WHERE d > DATE '2024-01-01' | SELECT * FROM t WHERE d > $1::date | 2024-01-01
            """)
    void liftsWhatColumnsAreComparedWith(String statement, String text, String literals) {
        Template template = Template.of(statement);
        assertEquals(text, template.text().replaceAll(" +", " ").strip());
        assertEquals(
                List.of(literals.split(",")),
                template.literals().stream().map(Expression.Literal::text).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a = -70 AND b = 'it' AND c = 0.25;   | -70,it,0.25
            a = 70 AND b = 'x' AND c = 1.5       |
            a = -7.0 AND b = 'x' AND c = 1.5     |
            a = -7 AND b = 'x' OR '' AND c = 1.5 |
            a = -7 AND b = 'it''s' AND c = 1.5   |
            a = -7 AND b = 'x' AND c = 1.5e3     |
            a = -7 AND b = 'x' AND c = 1.5 OR d  |
            """)
    void recognizesOnlyTheSameTextWithOtherPlainLiterals(String condition, String literals) {
        List<Expression.Literal> other = Template.of("DELETE FROM t WHERE a = -1 AND b = 'x' AND c = 1.5")
                .literalsOf("DELETE FROM t WHERE " + condition);
        assertEquals(
                literals,
                other == null
                        ? null
                        : String.join(
                                ",",
                                other.stream().map(Expression.Literal::text).toList()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT a + 1 FROM t GROUP BY a + 1 HAVING a + 1 > 2 ORDER BY 1",
                "SELECT DISTINCT ON (a + 1) b + 1 FROM t GROUP BY a, ROLLUP (b, b + 1)",
                "SELECT * FROM t WHERE a = 1 / 0",
                "SELECT * FROM t WHERE a = -1::text",
                "SELECT * FROM t WHERE a LIKE 'x%' AND b > interval '3' day AND c = '3'::interval day"
            })
    void leavesLiteralsThatMayDecideSomething(String statement) {
        assertNull(Template.of(statement));
    }
}
