package io.skein.planner.physical.parallel;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;

import org.junit.jupiter.api.Test;

class ParallelRulesTest {
    @Test
    void gatherGoesOverTheScanOfALargeTable() {
        assertPlan("Gather > big(g = 1)", "SELECT * FROM big WHERE g = 1");
    }

    @Test
    void aSmallTableStaysSerial() {
        assertPlan("tiny(g = 1)", "SELECT * FROM tiny WHERE g = 1", "parallel_setup_cost=0", "parallel_tuple_cost=0");
    }

    @Test
    void aScanThatKeepsEveryRowStaysSerial() {
        assertPlan("big", "SELECT * FROM big");
    }

    @Test
    void aFreeGatherIsAlwaysChosen() {
        assertPlan(
                "Gather > tiny",
                "SELECT * FROM tiny",
                "parallel_setup_cost=0",
                "parallel_tuple_cost=0",
                "min_parallel_table_scan_size=0");
    }

    @Test
    void noWorkersMeansNoGather() {
        assertPlan("big(g = 1)", "SELECT * FROM big WHERE g = 1", SERIAL);
    }

    @Test
    void aFewRowsAreNotWorthAGather() {
        assertPlan("Limit > big(g = 1)", "SELECT * FROM big WHERE g = 1 LIMIT 5");
    }

    @Test
    void anOrderedIndexScanFeedsGatherMerge() {
        assertPlan("GatherMerge > keyed_pkey*1", "SELECT * FROM keyed ORDER BY id", "enable_sort=off");
    }

    @Test
    void aPointLookupStaysSerial() {
        assertPlan(
                "keyed_pkey*1", "SELECT * FROM keyed WHERE id = 5", "parallel_setup_cost=0", "parallel_tuple_cost=0");
    }

    @Test
    void aFilterMovesBelowGather() {
        assertPlan(
                "Gather > Filter > FINAL Aggregate > Redistribute > PARTIAL Aggregate > big",
                "SELECT k FROM big GROUP BY k HAVING count(*) > 120");
    }

    @Test
    void aFilterThatUsesTheSessionStaysAbove() {
        assertPlan(
                "Filter > Gather > FINAL Aggregate > Redistribute > PARTIAL Aggregate > big",
                "SELECT k FROM big GROUP BY k HAVING count(*) > nextval('s')");
    }

    @Test
    void aProjectionMovesBelowGather() {
        assertPlan("Gather > Project > big(g = 1)", "SELECT id * k + g FROM big WHERE g = 1");
    }

    @Test
    void aProjectionThatUsesTheSessionStaysAbove() {
        assertPlan(
                "Project > GatherMerge > keyed_pkey*1",
                "SELECT nextval('s') FROM keyed ORDER BY id",
                "enable_sort=off");
    }

    @Test
    void aSequenceNumbersRowsInTheOrderOfTheirTable() {
        assertPlan("Project > big(g = 1)", "SELECT nextval('s') FROM big WHERE g = 1");
    }

    @Test
    void aProjectionThatDropsTheKeysStaysAboveGatherMerge() {
        assertPlan("Project > GatherMerge > Sort > big", "SELECT g + 1 FROM (SELECT * FROM big ORDER BY k) s");
    }

    @Test
    void aFunctionOfEachRowMovesBelowGather() {
        assertPlan(
                "FINAL Aggregate > Gather > PARTIAL Aggregate > ProjectSet > big",
                "SELECT sum(n) FROM big, generate_series(1, g) n");
    }

    @Test
    void aFunctionOfSortedRowsStaysAboveGatherMerge() {
        assertPlan(
                "ProjectSet > GatherMerge > Sort > big",
                "SELECT generate_series(1, g) FROM (SELECT * FROM big ORDER BY k) s");
    }

    @Test
    void sortMovesBelowGatherMerge() {
        assertPlan("GatherMerge > Sort > big", "SELECT * FROM big ORDER BY k");
    }

    @Test
    void sortStaysAboveWhenGatherMergeIsOff() {
        assertPlan("Sort > Gather > big(g = 1)", "SELECT * FROM big WHERE g = 1 ORDER BY k", "enable_gathermerge=off");
    }

    @Test
    void topNMovesBelowGatherMerge() {
        assertPlan("Limit > GatherMerge > TopN > big", "SELECT * FROM big ORDER BY k LIMIT 10");
    }

    @Test
    void aLimitWithTiesNeedsAWholeSort() {
        assertPlan("Limit > GatherMerge > Sort > big", "SELECT * FROM big ORDER BY k FETCH FIRST 10 ROWS WITH TIES");
    }

    @Test
    void distinctMovesBelowGatherMerge() {
        assertPlan("Unique > GatherMerge > Unique > Sort > big", "SELECT DISTINCT g, k FROM big", "enable_hashagg=off");
    }

    @Test
    void distinctOfASmallTableStaysWhole() {
        assertPlan("Unique > Sort > tiny", "SELECT DISTINCT g, k FROM tiny", "enable_hashagg=off");
    }

    @Test
    void aPartialAggregateMovesBelowGather() {
        assertPlan("FINAL Aggregate > Gather > PARTIAL Aggregate > big", "SELECT g, sum(k) FROM big GROUP BY g");
    }

    @Test
    void anAggregateWithoutKeysIsSplitToo() {
        assertPlan("FINAL Aggregate > Gather > PARTIAL Aggregate > big", "SELECT sum(k) FROM big");
    }

    @Test
    void anOrderedAggregateIsNotSplit() {
        assertPlan("Aggregate > Gather > big(g = 1)", "SELECT array_agg(k ORDER BY id) FROM big WHERE g = 1");
    }

    @Test
    void aPartialAggregateMovesBelowGatherMerge() {
        assertPlan(
                "FINAL GroupAggregate > GatherMerge > PARTIAL GroupAggregate > Sort > big",
                "SELECT id, sum(k) FROM big GROUP BY id",
                "enable_hashagg=off");
    }

    @Test
    void groupsWithAnInnerOrderAreNotSplit() {
        assertPlan(
                "GroupAggregate > GatherMerge > Sort > big",
                "SELECT g, array_agg(k) FROM (SELECT * FROM big ORDER BY g, k) s GROUP BY g");
    }

    @Test
    void manyGroupsAreFinishedOverRedistribute() {
        assertPlan(
                "Gather > FINAL Aggregate > Redistribute > PARTIAL Aggregate > big",
                "SELECT k, sum(g) FROM big GROUP BY k");
    }

    @Test
    void groupsOfOneAreNotAggregatedTwice() {
        assertPlan("Gather > Aggregate > Redistribute > big", "SELECT id, sum(g) FROM big GROUP BY id");
    }

    @Test
    void distinctAggregatesRunOverRedistribute() {
        assertPlan(
                "Gather > Aggregate > Redistribute > big",
                "SELECT g, array_agg(DISTINCT k), sum(id) FROM big GROUP BY g");
    }

    @Test
    void aPartitionedWindowRunsOverRedistribute() {
        assertPlan(
                "Gather > Window > Sort > Redistribute > big",
                "SELECT rank() OVER (PARTITION BY k ORDER BY id) FROM big");
    }

    @Test
    void aWindowOverRedistributeIsMergedIfItsOrderIsNeeded() {
        assertPlan(
                "GatherMerge > Window > Sort > Redistribute > big",
                "SELECT k, id, rank() OVER (PARTITION BY k ORDER BY id) FROM big ORDER BY k, id");
    }

    @Test
    void aWindowOverAllRowsStaysAboveGatherMerge() {
        assertPlan("Window > GatherMerge > Sort > big", "SELECT rank() OVER (ORDER BY id) FROM big");
    }

    @Test
    void aHashJoinMovesBelowGather() {
        assertPlan(
                "FINAL Aggregate > Gather > PARTIAL Aggregate > HashJoin INNER(big, mid)",
                "SELECT count(*) FROM big JOIN mid USING (k)");
    }

    @Test
    void oneWorkerReadsASmallBuildSide() {
        assertPlan(
                "FINAL Aggregate > Gather > PARTIAL Aggregate > HashJoin INNER(big, SingleWorker > tiny)",
                "SELECT count(*) FROM big JOIN tiny USING (k)");
    }

    @Test
    void aJoinOfSmallTablesStaysSerial() {
        assertPlan("Aggregate > HashJoin INNER(a, b)", "SELECT count(*) FROM tiny a JOIN tiny b USING (k)");
    }

    @Test
    void aNestedLoopMovesBelowGather() {
        assertPlan(
                "Gather > Correlate SINGLE(big, Aggregate > tiny(k < $1))",
                "SELECT (SELECT count(*) FROM tiny WHERE tiny.k < big.k) FROM big");
    }

    @Test
    void noGatherStandsInsideANestedLoop() {
        assertPlan(
                "Correlate SINGLE(tiny, Aggregate > big($1 < k))",
                "SELECT (SELECT count(*) FROM big WHERE tiny.k < big.k) FROM tiny");
    }

    @Test
    void appendMovesBelowGather() {
        assertPlan(
                "FINAL Aggregate > Gather > PARTIAL Aggregate > Append(big, SingleWorker > tiny)",
                "SELECT count(*) FROM (SELECT k FROM big UNION ALL SELECT k FROM tiny) s");
    }

    @Test
    void anAppendOfSmallTablesStaysSerial() {
        assertPlan("Append(tiny, tiny)", "SELECT k FROM tiny UNION ALL SELECT g FROM tiny");
    }

    @Test
    void aWriteStaysAboveGather() {
        assertPlan("Delete > Gather > big(k = 1)", "DELETE FROM big WHERE k = 1");
    }
}
