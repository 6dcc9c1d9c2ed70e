package io.skein.planner.physical.partition;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;

import org.junit.jupiter.api.Test;

class PartitionRulesTest {
    @Test
    void constantsPrune() {
        assertPlan("Append*2 > ranged(id < 2000000)", "SELECT k FROM ranged WHERE id < 2000000", SERIAL);
        assertPlan("Append*1 > ranged(id = $1)", "SELECT k FROM ranged WHERE id = ?", SERIAL);
    }

    @Test
    void otherColumnsAndTheSettingDoNotPrune() {
        assertPlan("Append*10 > ranged(g = 1)", "SELECT k FROM ranged WHERE g = 1", SERIAL);
        assertPlan(
                "Append*10 > ranged(id = 1)",
                "SELECT k FROM ranged WHERE id = 1",
                SERIAL,
                "enable_partition_pruning=off");
    }

    @Test
    void aLargeAppendIsParallel() {
        assertPlan("FINAL Aggregate > Gather > PARTIAL Aggregate > Append*10 > ranged", "SELECT sum(g) FROM ranged");
    }

    @Test
    void aSortInThePartitionsOrderMovesBelowTheAppend() {
        assertPlan("Limit > Append*10 > TopN > ranged", "SELECT id FROM ranged ORDER BY id LIMIT 5");
        assertPlan("Limit > backward Append*10 > TopN > ranged", "SELECT id FROM ranged ORDER BY id DESC LIMIT 5");
    }

    @Test
    void aSortInAnotherOrderStays() {
        assertPlan("Sort > Append*10 > ranged", "SELECT g FROM ranged ORDER BY g", SERIAL);
    }

    @Test
    void anIndexInAnotherOrderIsMerged() {
        assertPlan("Limit > merged Append*10 > ranged_k*1", "SELECT k FROM ranged ORDER BY k LIMIT 5");
    }

    @Test
    void groupsOnTheKeyAreFormedInEachPartition() {
        String sql = "SELECT id, sum(g + 1) FROM ranged GROUP BY id";
        assertPlan("Append*10 > Aggregate > Project > ranged", sql, SERIAL, "enable_sort=off");
        assertPlan(
                "Aggregate > Project > Append*10 > ranged",
                sql,
                SERIAL,
                "enable_sort=off",
                "enable_partitionwise_aggregate=off");
    }

    @Test
    void otherGroupsAreNot() {
        assertPlan("Aggregate > Append*10 > ranged", "SELECT g, count(*) FROM ranged GROUP BY g", SERIAL);
    }

    @Test
    void aJoinOnTheKeysRunsInEachPartition() {
        String sql = "SELECT a.g, b.g FROM ranged a JOIN ranged b USING (id)";
        assertPlan("Append*10 > HashJoin INNER(a, b)", sql, SERIAL);
        assertPlan("HashJoin INNER(Append*10 > a, Append*10 > b)", sql, SERIAL, "enable_partitionwise_join=off");
    }

    @Test
    void aJoinOnOtherColumnsOrAFullOneDoesNot() {
        assertPlan(
                "HashJoin LEFT(Append*10 > a, Append*10 > b)",
                "SELECT a.g, b.g FROM ranged a LEFT JOIN ranged b ON a.k = b.id",
                SERIAL);
        assertPlan(
                "HashJoin FULL(Append*10 > a, Append*10 > b)",
                "SELECT a.g, b.g FROM ranged a FULL JOIN ranged b ON a.id = b.id",
                SERIAL);
    }
}
