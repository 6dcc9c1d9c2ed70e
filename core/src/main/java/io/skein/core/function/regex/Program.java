package io.skein.core.function.regex;

import io.skein.core.error.SqlError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A regular expression as instructions for a {@link Search}. Each goes on to the next, unless it jumps or fails. */
final class Program {
    private static final int MAX_INSTRUCTIONS = 100_000;

    private final List<Instruction> instructions = new ArrayList<>();
    private final boolean backwards;
    private final boolean captures;

    /**
     * The groups that may capture nothing in a loop's last round. A loop here refuses an empty round, so a reference to such
     * a group matches whatever the group could, and the {@link Dissection} checks it.
     */
    private final BitSet inexactGroups = new BitSet();

    private int slots;
    private int forks;
    private boolean refersBack;

    /** How many back-references are being compiled as their groups' patterns. A copy stands elsewhere, so no anchor binds it. */
    private int copies;

    enum Operation {
        /** Passes what its node, which is a leaf of the tree, matches. */
        TEST,
        /** Goes on at its first target, and later at its second. Its slot numbers it among the forks. */
        FORK,
        /** A fork that heads a greedy loop over one character. It runs the whole loop at once. */
        LOOP,
        JUMP,
        /** Notes the place in its slot. */
        SAVE,
        /** Empties its slot. */
        CLEAR,
        /** Fails if the place is still that in its slot, so that a loop over nothing ends. */
        PROGRESS,
        MATCH
    }

    record Instruction(
            Operation operation,
            int slot,
            int first,
            int second,
            @Nullable Node node) {}

    /**
     * Compiles a tree. Group {@code n} has the slots {@code 2n} and {@code 2n + 1}.
     *
     * @param groups how many the tree has, or 0 if what they take does not matter, and a back-reference may match whatever its group could
     * @param backwards whether it reads leftwards, as a look behind does
     */
    Program(Node tree, int groups, boolean backwards) {
        this.backwards = backwards;
        this.captures = groups > 0;
        this.slots = 2 * (groups + 1);
        compile(tree);
        emit(Operation.MATCH, 0, null);
    }

    static SqlError tooComplex() {
        return PatternCursor.invalid("it is too complex");
    }

    Instruction[] instructions() {
        return instructions.toArray(Instruction[]::new);
    }

    boolean backwards() {
        return backwards;
    }

    int slots() {
        return slots;
    }

    int forks() {
        return forks;
    }

    /** Whether what follows a place may depend on how it was reached. */
    boolean refersBack() {
        return refersBack;
    }

    private void compile(Node node) {
        if (node instanceof Node.Sequence sequence) {
            List<Node> parts = sequence.parts();
            for (int i = 0; i < parts.size(); i++) {
                compile(parts.get(backwards ? parts.size() - 1 - i : i));
            }
        } else if (node instanceof Node.Alternatives alternatives) {
            compileAlternatives(alternatives.branches());
        } else if (node instanceof Node.Repetition repetition) {
            compileRepetition(repetition);
        } else if (node instanceof Node.Group group && !isCapturing()) {
            compile(group.body());
        } else if (node instanceof Node.Group group) {
            emit(Operation.SAVE, 2 * group.number(), null);
            compile(group.body());
            emit(Operation.SAVE, 2 * group.number() + 1, null);
        } else if (node instanceof Node.BackReference reference
                && (!isCapturing() || inexactGroups.get(reference.number()))) {
            copies++;
            compile(reference.pattern());
            copies--;
        } else if (copies == 0 || node instanceof Node.Characters) {
            refersBack |= node instanceof Node.BackReference;
            emit(Operation.TEST, 0, node);
        }
    }

    /** Those that reach furthest come first, since an earlier part of a pattern takes as much as it can. */
    private void compileAlternatives(List<Node> written) {
        List<Node> branches = written.stream()
                .sorted(Comparator.comparingDouble(Node::reach).reversed())
                .toList();
        List<Integer> exits = new ArrayList<>();
        for (Node branch : branches.subList(0, branches.size() - 1)) {
            int fork = emit(Operation.FORK, forks++, null);
            compile(branch);
            exits.add(emit(Operation.JUMP, 0, null));
            aim(fork, fork + 1, instructions.size());
        }
        compile(branches.get(branches.size() - 1));
        exits.forEach(exit -> aim(exit, instructions.size(), 0));
    }

    private void compileRepetition(Node.Repetition repetition) {
        Node body = repetition.body();
        for (Node part : body.withDescendants().toList()) {
            if (repetition.most() == Node.UNBOUNDED && part instanceof Node.Group group && group.mayBeEmpty()) {
                inexactGroups.set(group.number());
            }
        }
        for (int i = 0; i < repetition.least(); i++) {
            int size = instructions.size();
            compileRound(body);
            if (instructions.size() == size) {
                return;
            }
        }
        List<Integer> optional = new ArrayList<>();
        for (int i = repetition.least(); i < repetition.most(); i++) {
            optional.add(emit(Operation.FORK, forks++, null));
            compileRound(body);
        }
        if (repetition.most() == Node.UNBOUNDED) {
            int fork = emit(Operation.FORK, forks++, null);
            compileAdvancing(body);
            aim(emit(Operation.JUMP, 0, null), fork, 0);
            optional.add(fork);
        }
        boolean reluctant = repetition.preference() == Node.Preference.SHORTEST;
        int exit = instructions.size();
        optional.forEach(fork -> aim(fork, reluctant ? exit : fork + 1, reluctant ? fork + 1 : exit));
        if (repetition.most() == Node.UNBOUNDED && body instanceof Node.Characters && !reluctant && !backwards) {
            int head = optional.get(optional.size() - 1);
            instructions.set(head, new Instruction(Operation.LOOP, instructions.get(head).slot, head + 1, exit, null));
        }
    }

    private void compileAdvancing(Node body) {
        if (body instanceof Node.Characters) {
            compileRound(body);
        } else {
            int slot = slots++;
            emit(Operation.SAVE, slot, null);
            compileRound(body);
            emit(Operation.PROGRESS, slot, null);
        }
    }

    /** A group shows what it took in the last round only. */
    private void compileRound(Node body) {
        if (isCapturing()) {
            body.groups().forEach(group -> emit(Operation.CLEAR, 2 * group, null));
        }
        compile(body);
    }

    private boolean isCapturing() {
        return captures && copies == 0;
    }

    private int emit(Operation operation, int slot, @Nullable Node node) {
        if (instructions.size() == MAX_INSTRUCTIONS) {
            throw tooComplex();
        }
        instructions.add(new Instruction(operation, slot, 0, 0, node));
        return instructions.size() - 1;
    }

    private void aim(int address, int first, int second) {
        Instruction jump = instructions.get(address);
        instructions.set(address, new Instruction(jump.operation, jump.slot, first, second, null));
    }
}
