package io.skein.planner.logical.joinorder;

import static io.skein.planner.Plans.SERIAL;
import static io.skein.planner.Plans.assertPlan;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.plan.Plan;
import io.skein.planner.Plans;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JoinOrderingTest {
    @Test
    void theSelectiveJoinComesFirst() {
        assertPlan(
                "Project > HashJoin INNER(a, HashJoin INNER(b, t))",
                "SELECT 1 FROM big a, big b, tiny t WHERE a.id = b.id AND b.k = t.k",
                SERIAL);
    }

    @Test
    void anInputWithWideColumnsIsNotHeld() {
        String join =
                " FROM big b, mid m, mid w WHERE b.k = m.k AND m.id = w.id AND m.g = 1 AND b.g = 1 AND b.id < 1000000";
        assertPlan(
                "Project > HashJoin INNER(b(g = 1)(id < 1000000), HashJoin INNER(w, m(g = 1)))",
                "SELECT 1" + join,
                SERIAL);
        assertPlan(
                "HashJoin INNER(w, HashJoin INNER(b(g = 1)(id < 1000000), m(g = 1)))",
                "SELECT w.id, w.k, w.g, w.day" + join,
                SERIAL);
    }

    @Test
    void aCrossJoinComesLast() {
        assertPlan(
                "Project > HashJoin INNER(HashJoin INNER(b, t), x)",
                "SELECT 1 FROM tiny x, big b, tiny t WHERE b.id = t.id",
                SERIAL);
    }

    @Test
    void aSemiJoinMovesToWhereItCutsMost() {
        assertPlan(
                "Project > HashJoin INNER(b, HashJoin SEMI(m, tiny))",
                "SELECT 1 FROM big b JOIN mid m USING (k) WHERE m.id IN (SELECT id FROM tiny)",
                SERIAL);
    }

    @Test
    void anOuterJoinWaitsForTheInnerOnesThatCut() {
        assertPlan(
                "HashJoin RIGHT(m, HashJoin INNER(b, t))",
                "SELECT m.g FROM big b LEFT JOIN mid m USING (k) JOIN tiny t ON t.id = b.id",
                SERIAL);
    }

    @Test
    void aConstantReachesEveryEqualColumn() {
        assertPlan(
                "Project > HashJoin INNER(b(k = 7), HashJoin INNER(m(k = 7), t(k = 7)))",
                "SELECT 1 FROM big b, mid m, tiny t WHERE b.k = m.k AND m.k = t.k AND t.k = 7",
                SERIAL);
    }

    @Test
    void aConstantDoesNotReachThePreservedSide() {
        assertPlan(
                "HashJoin LEFT(m, t(k = 7))",
                "SELECT t.g FROM mid m LEFT JOIN tiny t ON m.k = t.k AND t.k = 7",
                SERIAL);
    }

    @Test
    void nothingThatMayFailIsInferred() {
        assertPlan(
                "Project > HashJoin INNER(m, t((g = 2) OR (g = 4)))",
                "SELECT 1 FROM mid m, tiny t WHERE m.k = t.k AND ((10 / m.g = 1 AND t.g = 2) OR (m.g = 3 AND t.g = 4))",
                SERIAL);
    }

    @Test
    void sixtyFourTablesAreJoinedWithoutACrossJoin() {
        // Neighbours in FROM are not neighbours in the chain.
        String tables =
                IntStream.range(0, 64).mapToObj(i -> "mid t" + i * 27 % 64).collect(Collectors.joining(", "));
        String chain = IntStream.range(1, 64)
                .mapToObj(i -> "t" + (i - 1) + ".k = t" + i + ".id")
                .collect(Collectors.joining(" AND "));
        assertEquals(63, joinsWithKeys(Plans.plan("SELECT * FROM " + tables + " WHERE " + chain)));
    }

    private static int joinsWithKeys(Plan plan) {
        int own = plan instanceof Plan.Join join && !join.condition().keys().isEmpty() ? 1 : 0;
        return own
                + plan.inputs().stream()
                        .mapToInt(JoinOrderingTest::joinsWithKeys)
                        .sum();
    }
}
