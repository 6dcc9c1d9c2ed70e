package io.skein.planner.physical.lower;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;

import org.junit.jupiter.api.Test;

class LoweringTest {
    @Test
    void aLookupByKeyIsABareIndexScan() {
        assertPlan("keyed_pkey*1", "SELECT * FROM keyed WHERE id = ?", SERIAL);
    }

    @Test
    void anUpdateByKeyReadsTheIndex() {
        assertPlan("Update > keyed_pkey*1", "UPDATE keyed SET g = g + 1 WHERE id = ?", SERIAL);
    }

    @Test
    void aListOfKeysIsOneScan() {
        assertPlan(
                "keyed_k_g*6(id > k)", "SELECT * FROM keyed WHERE k IN (1, 2, 3) AND g IN (?, ?) AND id > k", SERIAL);
    }

    @Test
    void aPreparedRangeReadsTheIndex() {
        assertPlan("keyed_pkey*1", "SELECT * FROM keyed WHERE id BETWEEN ? AND ?", SERIAL);
    }

    @Test
    void aWideRangeReadsTheTable() {
        assertPlan("keyed(id > 1000)", "SELECT * FROM keyed WHERE id > 1000", SERIAL);
    }

    @Test
    void theFirstRowsInOrderComeFromTheIndex() {
        assertPlan("Limit > backward keyed_pkey*1", "SELECT * FROM keyed ORDER BY id DESC LIMIT 10", SERIAL);
    }

    @Test
    void aFixedColumnDoesNotSpoilTheOrder() {
        assertPlan("keyed_k_g*1", "SELECT * FROM keyed WHERE k = 5 ORDER BY g", SERIAL);
    }

    @Test
    void allRowsInOrderAreSorted() {
        assertPlan("Sort > keyed", "SELECT * FROM keyed ORDER BY id", SERIAL);
    }

    @Test
    void aFewRowsAreJoinedThroughAnIndex() {
        assertPlan(
                "Correlate INNER(tiny, keyed_pkey*1)",
                "SELECT keyed.g FROM keyed JOIN tiny ON keyed.id = tiny.k",
                SERIAL);
    }

    @Test
    void manyRowsAreJoinedByHashing() {
        assertPlan("HashJoin INNER(keyed, big)", "SELECT keyed.g FROM keyed JOIN big ON keyed.id = big.k", SERIAL);
    }

    @Test
    void theSmallerSideOfAnOuterJoinIsHeld() {
        assertPlan("HashJoin RIGHT(b, t)", "SELECT b.g FROM tiny t LEFT JOIN big b USING (k)", SERIAL);
    }

    @Test
    void theSmallerSideOfASemiJoinIsHeld() {
        assertPlan("HashJoin RIGHT_SEMI(big, tiny)", "SELECT * FROM tiny WHERE k IN (SELECT k FROM big)", SERIAL);
    }

    @Test
    void sortedInputsAreMerged() {
        assertPlan(
                "Project > MergeJoin INNER(Sort > mid, Sort > big)",
                "SELECT 1 FROM (SELECT k FROM mid ORDER BY k) a JOIN (SELECT k FROM big ORDER BY k) b USING (k)",
                SERIAL);
    }

    @Test
    void exceptAllIsAnAggregateOverAppend() {
        assertPlan(
                "ProjectSet > Aggregate > Append(Project > mid, Project > tiny)",
                "SELECT k FROM mid EXCEPT ALL SELECT k FROM tiny",
                SERIAL);
    }

    @Test
    void withRulesOffThePlanIsPlain() {
        assertPlan(
                "Correlate SEMI(keyed(id = 1), t(k = $1))",
                "SELECT * FROM keyed WHERE id = 1 AND EXISTS (SELECT FROM tiny t WHERE t.k = keyed.k)",
                "debug_rules_off=on",
                SERIAL);
    }
}
