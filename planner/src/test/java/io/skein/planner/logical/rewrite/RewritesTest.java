package io.skein.planner.logical.rewrite;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;

import org.junit.jupiter.api.Test;

class RewritesTest {
    @Test
    void filtersMergeWithTheInnerOneFirst() {
        assertPlan(
                "tiny((10 / g) > 1)((10 / k) > 1)",
                "SELECT * FROM (SELECT * FROM tiny WHERE 10 / g > 1) s WHERE 10 / k > 1",
                SERIAL);
    }

    @Test
    void aRepeatedVolatileConjunctIsKept() {
        assertPlan(
                "tiny(random() < '0.5'::double precision)(random() < '0.5'::double precision)",
                "SELECT * FROM (SELECT * FROM tiny WHERE random() < 0.5) s WHERE random() < 0.5",
                SERIAL);
    }

    @Test
    void aFilterMovesBelowAProjection() {
        assertPlan("Project > tiny((k + 1) = 3)", "SELECT * FROM (SELECT k + 1 AS n FROM tiny) s WHERE n = 3", SERIAL);
    }

    @Test
    void aFilterDoesNotCopyAVolatileColumn() {
        assertPlan(
                "Filter > Project > tiny(g = 1)",
                "SELECT * FROM (SELECT random() AS r, g FROM tiny) s WHERE r < 0.5 AND g = 1",
                SERIAL);
    }

    @Test
    void projectionsMerge() {
        assertPlan("Project > tiny", "SELECT n * 2 FROM (SELECT k + 1 AS n FROM tiny) s", SERIAL);
    }

    @Test
    void aVolatileProjectionIsNotMerged() {
        assertPlan("Project > Project > tiny", "SELECT r + r FROM (SELECT random() AS r FROM tiny) s", SERIAL);
    }

    @Test
    void conjunctsMoveThroughAnInnerJoin() {
        assertPlan(
                "HashJoin INNER(m(g = 1), t(g = 2))",
                "SELECT m.id FROM mid m, tiny t WHERE m.k = t.k AND m.g = 1 AND t.g = 2",
                SERIAL);
    }

    @Test
    void noConjunctMovesThroughAFullJoin() {
        assertPlan(
                "Filter > HashJoin FULL(m, t)",
                "SELECT m.id FROM mid m FULL JOIN tiny t ON m.k = t.k AND t.g = 2 WHERE m.g IS NULL",
                SERIAL);
    }

    @Test
    void theConditionOfALeftJoinFiltersOnlyItsRightSide() {
        assertPlan(
                "HashJoin LEFT(m, t(g = 2))",
                "SELECT t.id FROM mid m LEFT JOIN tiny t ON m.k = t.k AND m.g = 1 AND t.g = 2",
                SERIAL);
    }

    @Test
    void aFilterThatRejectsNullMakesAJoinInner() {
        assertPlan(
                "HashJoin INNER(m, t(g = 2))",
                "SELECT m.id FROM mid m LEFT JOIN tiny t USING (k) WHERE t.g = 2",
                SERIAL);
    }

    @Test
    void aFilterThatAcceptsNullLeavesAJoinOuter() {
        assertPlan(
                "Filter > HashJoin LEFT(m, t)",
                "SELECT m.id FROM mid m LEFT JOIN tiny t USING (k) WHERE t.g = 2 OR t.g IS NULL",
                SERIAL);
    }

    @Test
    void aJoinThatRejectsNullMakesItsInputInner() {
        assertPlan(
                "Project > HashJoin INNER(b, HashJoin INNER(m, t))",
                "SELECT 1 FROM big b LEFT JOIN mid m USING (k) JOIN tiny t ON t.id = m.id",
                SERIAL);
    }

    @Test
    void anOuterJoinLeavesItsInputOuter() {
        assertPlan(
                "HashJoin LEFT(HashJoin LEFT(b, m), t)",
                "SELECT t.g FROM big b LEFT JOIN mid m USING (k) LEFT JOIN tiny t ON t.id = m.id",
                SERIAL);
    }

    @Test
    void aProjectionMovesAboveAJoin() {
        assertPlan(
                "Project > HashJoin INNER(mid, tiny)",
                "SELECT n FROM (SELECT k, 10 / g AS n FROM mid) m JOIN tiny USING (k)",
                SERIAL);
    }

    @Test
    void aConstantStaysBelowTheJoinThatPadsIt() {
        assertPlan(
                "HashJoin LEFT(mid, Project > tiny)",
                "SELECT n FROM mid LEFT JOIN (SELECT k, 1 AS n FROM tiny) t USING (k)",
                SERIAL);
    }

    @Test
    void aFilterMovesIntoEachSideOfAUnion() {
        assertPlan(
                "Append(mid(k = 1), tiny(g = 1))",
                "SELECT * FROM (SELECT k FROM mid UNION ALL SELECT g FROM tiny) s WHERE k = 1",
                SERIAL);
    }

    @Test
    void aVolatileFilterStaysAboveAUnion() {
        assertPlan(
                "Filter > Append(mid, tiny)",
                "SELECT * FROM (SELECT k FROM mid UNION ALL SELECT g FROM tiny) s WHERE k < random()",
                SERIAL);
    }

    @Test
    void unionsMerge() {
        assertPlan(
                "Append(mid, tiny, big)",
                "SELECT k FROM mid UNION ALL SELECT g FROM tiny UNION ALL SELECT k FROM big",
                SERIAL);
    }

    @Test
    void aDistinctUnionDoesNotMerge() {
        assertPlan(
                "Append(Aggregate > Append(mid, tiny), big)",
                "SELECT k FROM mid UNION SELECT g FROM tiny UNION ALL SELECT k FROM big",
                SERIAL);
    }

    @Test
    void onlyConjunctsOnKeysMoveBelowAnAggregate() {
        assertPlan(
                "Filter > Aggregate > mid(g < 5)",
                "SELECT g FROM mid GROUP BY g HAVING g < 5 AND count(*) > 3",
                SERIAL);
    }

    @Test
    void onlyConjunctsOnThePartitionMoveBelowAWindow() {
        assertPlan(
                "Filter > Window > Sort > mid(g = 1)",
                "SELECT * FROM (SELECT g, k, rank() OVER (PARTITION BY g ORDER BY k) FROM mid) s WHERE g = 1 AND k = 2",
                SERIAL);
    }

    @Test
    void noFilterMovesBelowALimit() {
        assertPlan("Filter > Limit > mid", "SELECT * FROM (SELECT * FROM mid LIMIT 5) s WHERE g = 1", SERIAL);
    }

    @Test
    void aProjectionMovesAboveALimit() {
        assertPlan("Project > Limit > mid", "SELECT 10 / g FROM mid LIMIT 1", SERIAL);
    }

    @Test
    void aSortKeyIsComputedBelowTheLimit() {
        assertPlan("Limit > TopN > Project > mid", "SELECT 10 / g FROM mid ORDER BY 1 LIMIT 1", SERIAL);
    }

    @Test
    void aSubqueryRunsOnlyForTheRowsThatALimitKeeps() {
        assertPlan(
                "Correlate SINGLE(Limit > TopN > m, keyed_pkey*1)",
                "SELECT (SELECT g FROM keyed WHERE keyed.id = m.k) FROM mid m ORDER BY m.g LIMIT 5",
                SERIAL);
    }

    @Test
    void aSubqueryThatIsSortedByRunsForAllRows() {
        assertPlan(
                "Limit > TopN > HashJoin SINGLE(m, t)",
                "SELECT (SELECT g FROM tiny t WHERE t.id = m.k) FROM mid m ORDER BY 1 LIMIT 5",
                SERIAL);
    }

    @Test
    void aSubqueryOnAKeyCannotHaveTwoRows() {
        assertPlan(
                "HashJoin RIGHT(keyed, big)", "SELECT (SELECT g FROM keyed WHERE keyed.id = big.k) FROM big", SERIAL);
    }

    @Test
    void anyOtherSubqueryIsCheckedForTwoRows() {
        assertPlan("HashJoin SINGLE(big, tiny)", "SELECT (SELECT g FROM tiny WHERE tiny.id = big.k) FROM big", SERIAL);
    }

    @Test
    void distinctValuesAreGroupedFirst() {
        assertPlan("Aggregate > Aggregate > mid", "SELECT g, count(DISTINCT k) FROM mid GROUP BY g", SERIAL);
    }

    @Test
    void distinctValuesOfTwoColumnsOfAScanAreCountedApart() {
        assertPlan(
                "HashJoin INNER(Aggregate > Aggregate > mid, Aggregate > Aggregate > mid)",
                "SELECT count(DISTINCT k), count(DISTINCT g) FROM mid",
                SERIAL);
    }

    @Test
    void aVolatileScanIsNotReadTwiceForItsDistinctValues() {
        assertPlan(
                "Aggregate > mid(random() < '0.5'::double precision)",
                "SELECT count(DISTINCT k), count(DISTINCT g) FROM mid WHERE random() < 0.5",
                SERIAL);
    }

    @Test
    void groupingByAKeyIsAProjection() {
        assertPlan("Project > keyed", "SELECT id, sum(k), count(*) FROM keyed GROUP BY id", SERIAL);
    }

    @Test
    void distinctOnASupersetOfAKeyIsNothing() {
        assertPlan("keyed", "SELECT DISTINCT * FROM keyed", SERIAL);
    }

    @Test
    void groupingByAnIndexThatIsNotUniqueStays() {
        assertPlan("Aggregate > keyed", "SELECT DISTINCT k, g FROM keyed", SERIAL);
    }

    @Test
    void theExtremesOfIndexedColumnsComeFromTheIndexes() {
        assertPlan(
                "Aggregate > Append(Limit > backward keyed_pkey*1(NOT (id IS NULL)), Limit > keyed_k_g*1(NOT (k IS NULL)))",
                "SELECT max(id), min(k) FROM keyed",
                SERIAL);
    }

    @Test
    void theExtremeOfAnotherColumnNeedsAScan() {
        assertPlan("Aggregate > keyed", "SELECT max(id), min(g) FROM keyed", SERIAL);
    }

    @Test
    void anUnusedOuterJoinOnAKeyIsDropped() {
        assertPlan("m", "SELECT m.g FROM mid m LEFT JOIN keyed ON keyed.id = m.k", SERIAL);
    }

    @Test
    void anUnusedOuterJoinThatMayRepeatRowsStays() {
        assertPlan("HashJoin LEFT(m, tiny)", "SELECT m.g FROM mid m LEFT JOIN tiny ON tiny.id = m.k", SERIAL);
    }

    @Test
    void constantsAreFolded() {
        assertPlan(
                "tiny(k < 3)(g > 2)",
                "SELECT * FROM tiny WHERE 1 + 1 < g AND (true OR 1 / 0 = 1) AND NOT k >= 3",
                SERIAL);
    }

    @Test
    void aCastMovesFromAColumnToAConstant() {
        assertPlan(
                "tiny(k = 2)(day < '2000-01-04'::date)",
                "SELECT * FROM tiny WHERE day < date '2000-01-01' + interval '3' day AND k = 2.0",
                SERIAL);
    }

    @Test
    void aCastStaysIfTheConstantWouldChange() {
        assertPlan("tiny((k)::numeric = 2.5)", "SELECT * FROM tiny WHERE k = 2.5", SERIAL);
    }

    @Test
    void commonFactorsLeaveAnOr() {
        assertPlan(
                "Project > HashJoin INNER(m((g = 1) OR (g = 3)), t((g = 2) OR (g = 4)))",
                "SELECT 1 FROM mid m, tiny t WHERE (m.k = t.k AND m.g = 1 AND t.g = 2) OR (m.k = t.k AND m.g = 3 AND t.g = 4)",
                SERIAL);
    }
}
