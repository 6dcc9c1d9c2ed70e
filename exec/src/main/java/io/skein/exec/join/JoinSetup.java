package io.skein.exec.join;

import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.exec.buffer.BatchSpool;
import io.skein.exec.operator.Participant;
import java.util.List;

/** What every part of one participant's hash join needs to know. */
record JoinSetup(Plan.HashJoin plan, Participant participant, JoinKeys leftKeys, JoinKeys rightKeys) {
    static JoinSetup of(Plan.HashJoin plan, Participant participant) {
        Settings settings = participant.execution().settings();
        return new JoinSetup(
                plan,
                participant,
                new JoinKeys(plan, plan.left(), JoinCondition.Key::left, settings),
                new JoinKeys(plan, plan.right(), JoinCondition.Key::right, settings));
    }

    JoinKind kind() {
        return plan.kind();
    }

    JoinTable newTable(int parties) {
        return new JoinTable(rightKeys, parties, participant);
    }

    /** A spool that writes straight to its file, to leave the memory to the tables. */
    BatchSpool newFile(List<SqlType> types) {

        return new BatchSpool(types, participant.execution().memory().child(0));
    }
}
