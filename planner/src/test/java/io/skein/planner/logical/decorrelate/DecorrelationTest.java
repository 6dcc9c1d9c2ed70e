package io.skein.planner.logical.decorrelate;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;

import org.junit.jupiter.api.Test;

class DecorrelationTest {
    @Test
    void anUncorrelatedScalarSubqueryRunsOnce() {
        assertPlan(
                "InitPlan(Aggregate > tiny, mid(k = $1))",
                "SELECT * FROM mid WHERE k = (SELECT max(k) FROM tiny)",
                SERIAL);
    }

    @Test
    void existsBecomesASemiJoin() {
        assertPlan(
                "HashJoin SEMI(m, t)",
                "SELECT * FROM mid m WHERE EXISTS (SELECT FROM tiny t WHERE t.k = m.k AND t.g <> m.g)",
                SERIAL);
    }

    @Test
    void notExistsBecomesAnAntiJoin() {
        assertPlan(
                "HashJoin ANTI(m, t)",
                "SELECT * FROM mid m WHERE NOT EXISTS (SELECT FROM tiny t WHERE t.k = m.k)",
                SERIAL);
    }

    @Test
    void notInWithoutNullsBecomesAnAntiJoin() {
        assertPlan("HashJoin ANTI(mid, tiny)", "SELECT * FROM mid WHERE id NOT IN (SELECT id FROM tiny)", SERIAL);
    }

    @Test
    void notInWithNullsNeedsAMark() {
        assertPlan(
                "Filter > HashJoin MARK(mid, tiny)", "SELECT * FROM mid WHERE id NOT IN (SELECT k FROM tiny)", SERIAL);
    }

    @Test
    void existsUnderOrBecomesAMarkJoin() {
        assertPlan(
                "Filter > HashJoin MARK(m, t)",
                "SELECT * FROM mid m WHERE g = 1 OR EXISTS (SELECT FROM tiny t WHERE t.k = m.k)",
                SERIAL);
    }

    @Test
    void anAggregateIsComputedForAllOuterRowsAtOnce() {
        assertPlan(
                "HashJoin INNER(m, Aggregate > b)",
                "SELECT * FROM mid m WHERE g < (SELECT avg(g) FROM big b WHERE b.k = m.k)",
                SERIAL);
    }

    @Test
    void aCountKeepsTheRowsWithoutAGroup() {
        assertPlan(
                "Filter > HashJoin LEFT(m, Aggregate > b)",
                "SELECT * FROM mid m WHERE g = (SELECT count(*) FROM big b WHERE b.k = m.k)",
                SERIAL);
    }

    @Test
    void whatMayFailMeetsOnlyTheRowsAskedAbout() {
        assertPlan(
                "HashJoin RIGHT(Aggregate > Project > HashJoin SEMI(b, t), t)",
                "SELECT (SELECT sum(10 / g) FROM big b WHERE b.k = t.k) FROM tiny t",
                SERIAL);
    }

    @Test
    void aSubqueryWithoutFromIsAnExpression() {
        assertPlan("Project > m", "SELECT n FROM mid m, LATERAL (SELECT m.k + 1 AS n) s", SERIAL);
    }

    @Test
    void anAggregateOverAnInequalityStaysCorrelated() {
        assertPlan(
                "Correlate SINGLE(t, Aggregate > m(k < $1))",
                "SELECT (SELECT count(*) FROM mid m WHERE m.k < t.k) FROM tiny t",
                SERIAL);
    }

    @Test
    void aLimitRanksTheRowsAskedAbout() {
        assertPlan(
                "HashJoin SINGLE(t, Filter > Window > Sort > HashJoin SEMI(m, t))",
                "SELECT (SELECT g FROM mid m WHERE m.k = t.k ORDER BY id LIMIT 1) FROM tiny t",
                SERIAL);
    }

    @Test
    void aVolatileSubqueryStaysCorrelated() {
        assertPlan(
                "Correlate SINGLE(t, Aggregate > Project > m(k = $1))",
                "SELECT (SELECT max(random()) FROM mid m WHERE m.k = t.k) FROM tiny t",
                SERIAL);
    }

    @Test
    void aFewLookupsInAnIndexStayCorrelated() {
        assertPlan(
                "Correlate SINGLE(t, Aggregate > keyed_k_g*1)",
                "SELECT (SELECT count(*) FROM keyed WHERE keyed.k = t.k) FROM tiny t",
                SERIAL);
    }

    @Test
    void aGuardIsTestedBeforeItsSubqueryRuns() {
        assertPlan(
                "Project > Correlate SINGLE(t, Filter > Aggregate > m(k = (10 / $1)))",
                "SELECT CASE WHEN g <> 0 THEN (SELECT count(*) FROM mid m WHERE m.k = 10 / t.g) END FROM tiny t",
                SERIAL);
    }
}
