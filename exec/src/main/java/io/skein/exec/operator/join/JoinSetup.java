package io.skein.exec.operator.join;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Layout;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.buffer.PartitionFiles;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** What every part of one participant's hash join needs to know. */
record JoinSetup(Plan.HashJoin plan, Participant participant, JoinKeys leftKeys, JoinKeys rightKeys) {
    static JoinSetup of(Plan.HashJoin plan, Participant participant) {
        Settings settings = participant.execution().settings();
        return new JoinSetup(
                plan,
                participant,
                new JoinKeys(plan, plan.left().types(), JoinCondition.Key::left, settings),
                new JoinKeys(plan, plan.right().types(), JoinCondition.Key::right, settings));
    }

    JoinKind kind() {
        return plan.kind();
    }

    JoinTable newTable(int parties) {
        return new JoinTable(this, parties);
    }

    boolean isInteger(JoinCondition.Key key) {
        return rightKeys.types().get(key.right()).layout() == Layout.LONG;
    }

    /** Whether the key's values are strings that match exactly when they have the same bytes. */
    boolean matchesByBytes(JoinCondition.Key key) {
        SqlType right = rightKeys.types().get(key.right());
        return right.layout() == Layout.BYTES
                && right.equalsAsLayout()
                && leftKeys.types().get(key.left()).equalsAsLayout();
    }

    /** The left keys as they are once a {@link NumberedKey} has replaced the strings of one. */
    JoinKeys leftKeysNumbering(JoinCondition.Key key) {
        List<SqlType> types = new ArrayList<>(leftKeys.types());
        types.set(key.left(), BuiltinTypes.BIGINT);
        return new JoinKeys(
                plan, types, JoinCondition.Key::left, participant.execution().settings());
    }

    /** Whether all that matters of the right rows is which values their one key has. */
    boolean asksOnlyForKey() {
        return kind().testsLeft()
                && plan.condition().keys().size() == 1
                && plan.condition().hasOnlyKeys();
    }

    /** For each column of a pair, where best to read it: a key that is known to match is on the left too. */
    int[] sourcesOfPairs(List<JoinCondition.Key> keysToCompare) {
        int leftWidth = leftKeys.types().size();
        int[] sources = IntStream.range(0, leftWidth + rightKeys.types().size()).toArray();
        for (JoinCondition.Key key : plan.condition().keys()) {
            if ((isInteger(key) || matchesByBytes(key)) && !keysToCompare.contains(key)) {
                sources[leftWidth + key.right()] = key.left();
            }
        }
        // One column may serve two keys, of which the second has yet to be compared.
        keysToCompare.forEach(key -> sources[leftWidth + key.right()] = leftWidth + key.right());
        return sources;
    }

    /** The columns that have to be fetched from the table. */
    BitSet rightColumnsRead(List<JoinCondition.Key> keysToCompare) {
        int leftWidth = leftKeys.types().size();
        int[] sources = sourcesOfPairs(keysToCompare);
        BitSet read = new BitSet();
        for (int column = leftWidth; column < sources.length; column++) {
            read.set(column - leftWidth, sources[column] == column || kind().tracksRight());
        }
        return read;
    }

    /** A spool that writes straight to its file, to leave the memory to the tables. */
    BatchSpool newFile(List<SqlType> types) {

        return new BatchSpool(types, noMemory());
    }

    /** Such files for the rows of one side, which have been dealt so many times before. */
    PartitionFiles newPartitions(JoinKeys side, int depth) {
        return new PartitionFiles(side.types(), side.partitioner(depth), noMemory());
    }

    private MemoryAccount noMemory() {
        return participant.execution().memory().child(0);
    }
}
