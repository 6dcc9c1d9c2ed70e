package io.skein.core.function.regex;

import io.skein.core.error.SqlState;
import io.skein.core.function.regex.Node.Preference;
import io.skein.core.function.regex.Program.Instruction;
import io.skein.core.host.HeapShare;
import io.skein.core.type.value.Unicode;
import io.skein.core.type.value.Utf8;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program over one text after another, by backtracking.
 *
 * <p>It notes each fork that it passes at each place. A second visit can find no end that the first did not, so the
 * time is bounded by the program's length times the text's. Only back-references escape that bound.
 */
final class Search {
    private static final int FAILED = -1;
    private static final int UNSET = -1;
    private static final int STEPS_BETWEEN_CHECKS = 1 << 16;
    private static final long MAX_VISITS = Math.min(1 << 29, (long) HeapShare.VALUE_BYTES * Byte.SIZE);
    private static final int MAX_STACK =
            Integer.highestOneBit(Math.min(1 << 25, HeapShare.VALUE_BYTES / Integer.BYTES));

    /** Without the notes time may grow exponentially, so a text gets this many steps, and some for each of its bytes. */
    private static final long UNNOTED_STEPS = 50_000_000;

    private static final long UNNOTED_STEPS_PER_BYTE = 1000;

    private final Program program;
    private final Instruction[] instructions;
    private final boolean asciiOnly;
    private final Runnable checkCancelled;
    private final IdentityHashMap<Node, Search> lookArounds = new IdentityHashMap<>();
    private final int[] slots;
    private final int[] best;
    private long[] visited = {};

    /** Pairs: an address and a place to resume at, or the complement of a slot and the value to restore. */
    private int[] stack = new int[32];

    private int depth;
    private long steps;
    private long lastStep;
    private int firstVisit = Integer.MAX_VALUE;
    private int lastVisit;
    private boolean notesVisits;
    private boolean watchesAmbiguity;
    private boolean ambiguous;
    private byte[] text = {};
    private int start;
    private int end;

    /** No path may go to the left of this place. */
    private int floor;

    Search(Program program, boolean asciiOnly, Runnable checkCancelled) {
        this.asciiOnly = asciiOnly;
        this.program = program;
        this.instructions = program.instructions();
        this.checkCancelled = checkCancelled;
        this.slots = new int[program.slots()];
        this.best = new int[program.slots()];
    }

    /** Makes each search go on after its best match, until it knows whether {@link #isAmbiguous} holds. */
    void watchAmbiguity() {
        watchesAmbiguity = true;
    }

    /** Whether the pattern may have another way to make the last match. If not, its groups can be no others. */
    boolean isAmbiguous() {
        return ambiguous;
    }

    void open(byte[] data, int from, int to) {
        text = data;
        start = from;
        end = to;
        notesVisits = !program.refersBack() && (to - from + 1L) * program.forks() < MAX_VISITS;
        lastStep = notesVisits ? Long.MAX_VALUE : steps + UNNOTED_STEPS + UNNOTED_STEPS_PER_BYTE * (to - from);
    }

    /** Finds the first match from here on. Without a preference any of its possible ends will do. */
    boolean find(int from, Preference preference) {
        forget();
        Node first = instructions[0].node();
        int last = first == Node.Anchor.TEXT_START ? start : end;
        int at = firstCandidate(first, from);
        while (at <= last && !matchAt(at, preference)) {
            at = firstCandidate(first, at + (at < end ? Utf8.width(text[at]) : 1));
        }
        return at <= last;
    }

    /** Finds every place between two bounds to which a match leads from one of the sources. All count from the origin. */
    void explore(BitSet sources, int origin, int from, int to, BitSet reached) {
        forget();
        reached.clear();
        floor = origin + from;
        depth = 0;
        for (int source = sources.nextSetBit(from); source >= 0; source = sources.nextSetBit(source + 1)) {
            push(0, origin + source);
            for (int at = nextEnd(origin + to); at != FAILED; at = nextEnd(origin + to)) {
                reached.set(at - origin);
            }
        }
    }

    /** Passes the ASCII characters with which no match starts. */
    private int firstCandidate(@Nullable Node first, int from) {
        int at = from;
        if (first instanceof Node.Characters characters) {
            while (at < end && text[at] >= 0 && !characters.set().contains(text[at])) {
                at++;
            }
        }
        return at;
    }

    /** The last match's place in a slot of the {@link Program}, or -1 if its group took no part. */
    int bound(int slot) {
        return best[slot];
    }

    private void forget() {
        if (firstVisit <= lastVisit) {
            Arrays.fill(visited, firstVisit, lastVisit + 1, 0);
        }
        firstVisit = Integer.MAX_VALUE;
        lastVisit = 0;
        Arrays.fill(slots, UNSET);
    }

    private boolean matchAt(int from, Preference preference) {
        int bestEnd = FAILED;
        int limit = end;
        depth = 0;
        ambiguous = !watchesAmbiguity || !notesVisits;
        push(0, from);
        for (int matchEnd = nextEnd(limit); matchEnd != FAILED; matchEnd = nextEnd(limit)) {
            ambiguous |= matchEnd == bestEnd;
            if (preference == Preference.SHORTEST || matchEnd > bestEnd) {
                bestEnd = matchEnd;
                System.arraycopy(slots, 0, best, 0, slots.length);
                best[0] = from;
                best[1] = matchEnd;
            }
            if (preference == Preference.SHORTEST) {
                limit = ambiguous ? matchEnd - 1 : matchEnd;
            } else if (preference == Preference.NONE || (matchEnd == end && ambiguous)) {
                break;
            }
        }
        return bestEnd != FAILED;
    }

    /** Follows the paths on the stack until one matches, and returns where. */
    private int nextEnd(int limit) {
        int matchEnd = FAILED;
        while (depth > 0 && matchEnd == FAILED) {
            int at = stack[--depth];
            int address = stack[--depth];
            if (address < 0) {
                slots[~address] = at;
            } else {
                matchEnd = run(address, at, limit);
            }
        }
        return matchEnd;
    }

    /** Follows one path, leaving its other choices on the stack. Returns where it matched, if not beyond the limit. */
    private int run(int firstAddress, int from, int limit) {
        int address = firstAddress;
        int at = from;
        while (at >= floor && at <= limit) {
            countStep();
            Instruction instruction = instructions[address++];
            switch (instruction.operation()) {
                case TEST -> at = test(Objects.requireNonNull(instruction.node()), at);
                case FORK -> {
                    if (!enters(instruction, at)) {
                        return FAILED;
                    }
                    push(instruction.second(), at);
                    address = instruction.first();
                }
                case LOOP -> {
                    loop(instruction, at, limit);
                    return FAILED;
                }
                case JUMP -> address = instruction.first();
                case SAVE -> save(instruction.slot(), at);
                case CLEAR -> save(instruction.slot(), UNSET);
                case PROGRESS -> {
                    if (slots[instruction.slot()] == at) {
                        ambiguous = true;
                        return FAILED;
                    }
                }
                case MATCH -> {
                    return at;
                }
            }
        }
        return FAILED;
    }

    /** Takes as many characters as it can, and stacks the ways out of the loop that the next character does not rule out. */
    private void loop(Instruction head, int from, int limit) {
        CharacterSet body = Objects.requireNonNull(firstTested(head.first()));
        CharacterSet following = firstTested(head.second());
        for (int at = from; at != FAILED && at <= limit && enters(head, at); at = step(body, at)) {
            countStep();
            if (following == null || step(following, at) != FAILED) {
                push(head.second(), at);
            }
        }
    }

    /** The characters with one of which a path from this address must go on, or null if that is not plain. */
    private @Nullable CharacterSet firstTested(int from) {
        int address = from;
        while (instructions[address].operation() == Program.Operation.SAVE) {
            address++;
        }
        Instruction next = instructions[address];
        return next.operation() == Program.Operation.TEST && next.node() instanceof Node.Characters characters
                ? characters.set()
                : null;
    }

    /** Returns false if another path has been at this fork at this place. */
    private boolean enters(Instruction fork, int at) {
        if (notesVisits && !visit((at - start) * program.forks() + fork.slot())) {
            ambiguous = true;
            return false;
        }
        return true;
    }

    private void countStep() {
        if (++steps % STEPS_BETWEEN_CHECKS == 0) {
            checkWork();
        }
    }

    private void checkWork() {
        checkCancelled.run();
        if (steps > lastStep) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("the regular expression takes too many steps for this text");
        }
    }

    /** The place after what the leaf matches here. */
    private int test(Node leaf, int at) {
        if (leaf instanceof Node.Characters characters) {
            return program.backwards() ? stepBack(characters.set(), at) : step(characters.set(), at);
        }
        if (leaf instanceof Node.Anchor anchor) {
            int before = at > start ? letterAt(previous(at)) : -1;
            return anchor.holds(before, at < end ? letterAt(at) : -1) ? at : FAILED;
        }
        if (leaf instanceof Node.LookAround look) {
            return lookAround(look, at) != look.negated() ? at : FAILED;
        }
        Node.BackReference reference = (Node.BackReference) leaf;
        return repeat(reference, slots[2 * reference.number()], slots[2 * reference.number() + 1], at);
    }

    private int step(CharacterSet set, int at) {
        return at < end && set.contains(Utf8.codePoint(text, at)) ? at + Utf8.width(text[at]) : FAILED;
    }

    private int stepBack(CharacterSet set, int at) {
        int before = previous(at);
        return before >= start && set.contains(Utf8.codePoint(text, before)) ? before : FAILED;
    }

    /** Where only ASCII has letters, any other character counts as a symbol. */
    private int letterAt(int at) {
        return asciiOnly && text[at] < 0 ? '?' : Utf8.codePoint(text, at);
    }

    private int previous(int at) {
        int before = at - 1;
        while (before > start && Utf8.isContinuation(text[before])) {
            before--;
        }
        return before;
    }

    private boolean lookAround(Node.LookAround look, int at) {
        Search inner = lookArounds.get(look);
        if (inner == null) {
            inner = new Search(new Program(look.body(), 0, look.behind()), asciiOnly, checkCancelled);
            lookArounds.put(look, inner);
        }
        inner.open(text, start, end);
        inner.forget();
        return inner.matchAt(at, Preference.NONE);
    }

    /** The place after a copy of what a group took, or a negative number if none starts here. */
    int repeat(Node.BackReference reference, int groupStart, int groupEnd, int from) {
        int original = groupStart;
        int at = original == UNSET ? FAILED : from;
        for (; at != FAILED && original < groupEnd; original += Utf8.width(text[original])) {
            int wanted = Utf8.codePoint(text, original);
            int found = at < end ? Utf8.codePoint(text, at) : -1;
            boolean same = found == wanted
                    || (reference.ignoresCase()
                            && found >= 0
                            && (!asciiOnly || Math.max(found, wanted) < 0x80)
                            && Unicode.toLowerCase(found) == Unicode.toLowerCase(wanted));
            at = same ? at + Utf8.width(text[at]) : FAILED;
        }
        return at;
    }

    /** Returns whether this is the first visit. */
    private boolean visit(int bit) {
        int word = bit / Long.SIZE;
        if (word >= visited.length) {
            visited = Arrays.copyOf(visited, (int) Math.min(2L * word, MAX_VISITS / Long.SIZE) + 1);
        }
        long before = visited[word];
        visited[word] |= 1L << bit;
        firstVisit = Math.min(firstVisit, word);
        lastVisit = Math.max(lastVisit, word);
        return visited[word] != before;
    }

    private void save(int slot, int value) {
        push(~slot, slots[slot]);
        slots[slot] = value;
    }

    private void push(int first, int second) {
        if (depth == stack.length) {
            if (depth == MAX_STACK) {
                throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("the text is too long for this regular expression");
            }
            stack = Arrays.copyOf(stack, 2 * depth);
        }
        stack[depth++] = first;
        stack[depth++] = second;
    }
}
