package io.skein.core.function.regex;

import io.skein.core.function.regex.Program.Instruction;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.ByteSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A deterministic automaton for a program without look-arounds and back-references. It reads a character with one look
 * in a table, which it fills as texts need it. It tells where matches lie, but not what their groups took.
 */
final class Automaton {
    static final int NO_MATCH = -1;

    /** The pattern has too many states, so the caller must backtrack instead. */
    static final int GAVE_UP = -2;

    private static final int MOST_STATES = 512;
    private static final int REMEMBERED_WIDE_MOVES = 1 << 11;

    /** A state's row has a move for each byte. Only ASCII's are filled in, and one for the end of the text. */
    private static final int ROW = 256;

    private static final int END_COLUMN = 0xFF;

    // A move is the start of the next state's row, plus any of these marks.
    private static final int UNKNOWN = 1;
    private static final int MATCHED_BEFORE = 2;
    private static final int NO_PATH_LEFT = 4;
    private static final int MARKS = ROW - 1;

    // Anchors tell only four kinds of neighbours apart, and these stand for them.
    private static final int NOTHING = -1;
    private static final int[] NEIGHBOURS = {NOTHING, '\n', 'a', ' '};

    private final Instruction[] instructions;
    private final boolean hasAnchors;
    private final boolean asciiOnly;
    private final Runnable checkCancelled;
    private final List<State> states = new ArrayList<>();
    private final Map<State, Integer> rowOfState = new HashMap<>();
    private final int[] initialRows = new int[2 * NEIGHBOURS.length];
    private int[] moves = {};

    /** The moves on characters beyond ASCII that were last used, each with its state and character in the high bits. */
    private long[] wideMoves = {};

    /**
     * @param addresses where the paths wait for the next character
     * @param before which of the neighbours stands for the last character
     * @param restarts whether a new path starts at each character
     */
    private record State(BitSet addresses, int before, boolean restarts) {}

    Automaton(Program program, boolean asciiOnly, Runnable checkCancelled) {
        this.instructions = program.instructions();
        this.hasAnchors = Arrays.stream(instructions).anyMatch(each -> each.node() instanceof Node.Anchor);
        this.asciiOnly = asciiOnly;
        this.checkCancelled = checkCancelled;
        Arrays.fill(initialRows, UNKNOWN);
    }

    static boolean suits(Node tree) {
        return tree.withDescendants()
                .noneMatch(node -> node instanceof Node.LookAround || node instanceof Node.BackReference);
    }

    /** If there is a match from here on, a place before which none starts. Every match starts with the prefix. */
    int earliestStart(byte[] text, int start, int from, int end, byte[] prefix) {
        boolean restarts = instructions[0].node() != Node.Anchor.TEXT_START;
        int earliest = ByteSearch.find(text, from, end, prefix, 0, prefix.length);
        if (earliest < 0) {
            return NO_MATCH;
        }
        int row = initialRow(text, start, earliest, restarts);
        for (int at = earliest; !isFull(); ) {
            int[] table = moves;
            for (int plain; at < end && ((plain = table[row + (text[at] & 0xFF)]) & MARKS) == 0; at++) {
                row = plain;
            }
            int move = move(row, text, at, end);
            if ((move & MATCHED_BEFORE) != 0) {
                return earliest;
            }
            if (at == end || ((move & NO_PATH_LEFT) != 0 && !restarts)) {
                return NO_MATCH;
            }
            at += Utf8.width(text[at]);
            row = move & ~MARKS;
            if ((move & NO_PATH_LEFT) != 0) {
                at = prefix.length == 0
                        ? passIdle(row, text, at, end)
                        : ByteSearch.find(text, at, end, prefix, 0, prefix.length);
                if (at < 0) {
                    return NO_MATCH;
                }
                earliest = at;
            }
        }
        return GAVE_UP;
    }

    /** The end of the longest match that starts exactly here. */
    int longestMatch(byte[] text, int start, int from, int end) {
        int longest = NO_MATCH;
        int row = initialRow(text, start, from, false);
        for (int at = from; !isFull(); at += Utf8.width(text[at])) {
            int move = move(row, text, at, end);
            longest = (move & MATCHED_BEFORE) != 0 ? at : longest;
            if (at == end || (move & NO_PATH_LEFT) != 0) {
                return longest;
            }
            row = move & ~MARKS;
        }
        return GAVE_UP;
    }

    private boolean isFull() {
        return states.size() >= MOST_STATES;
    }

    /** Passes the characters that start no path. This is quick, since no look in the table waits for the one before. */
    private int passIdle(int row, byte[] text, int from, int end) {
        int[] table = moves;
        int at = from;
        while (at < end && table[row + (text[at] & 0xFF)] == row + NO_PATH_LEFT) {
            at++;
        }
        return at;
    }

    private int initialRow(byte[] text, int start, int at, boolean restarts) {
        int last = at - 1;
        while (hasAnchors && last > start && Utf8.isContinuation(text[last])) {
            last--;
        }
        int before = hasAnchors && at > start ? neighbour(Utf8.codePoint(text, last)) : 0;
        int slot = 2 * before + (restarts ? 1 : 0);
        if (initialRows[slot] == UNKNOWN) {
            BitSet addresses = new BitSet();
            addresses.set(0, !restarts);
            initialRows[slot] = rowOf(new State(addresses, before, restarts));
        }
        return initialRows[slot];
    }

    private int move(int row, byte[] text, int at, int end) {
        int column = at < end ? text[at] : END_COLUMN;
        if (column < 0) {
            return wideMove(row, Utf8.codePoint(text, at));
        }
        int move = moves[row + column];
        if (move == UNKNOWN) {
            move = derive(row, at < end ? column : NOTHING);
            moves[row + column] = move;
        }
        return move;
    }

    private int wideMove(int row, int character) {
        if (wideMoves.length == 0) {
            wideMoves = new long[REMEMBERED_WIDE_MOVES];
        }
        int state = row / ROW;
        long key = (long) state * (Character.MAX_CODE_POINT + 1) + character;
        int slot = (character + 97 * state) % REMEMBERED_WIDE_MOVES;
        if (wideMoves[slot] >>> Integer.SIZE != key) {
            wideMoves[slot] = key << Integer.SIZE | derive(row, character);
        }
        return (int) wideMoves[slot];
    }

    /** Follows every path of a state up to its next character, and keeps those that take this one. */
    private int derive(int row, int character) {
        checkCancelled.run();
        State state = states.get(row / ROW);
        int after = neighbour(character);
        BitSet pending = (BitSet) state.addresses().clone();
        pending.set(0, state.restarts() || pending.get(0));
        BitSet visited = new BitSet();
        BitSet next = new BitSet();
        int marks = 0;
        for (int address = pending.nextSetBit(0); address >= 0; address = pending.nextSetBit(0)) {
            pending.clear(address);
            if (visited.get(address)) {
                continue;
            }
            visited.set(address);
            Instruction instruction = instructions[address];
            switch (instruction.operation()) {
                case TEST -> {
                    if (instruction.node() instanceof Node.Characters characters) {
                        next.set(
                                address + 1,
                                character != NOTHING && characters.set().contains(character));
                    } else if (instruction.node() instanceof Node.Anchor anchor
                            && anchor.holds(NEIGHBOURS[state.before()], NEIGHBOURS[after])) {
                        pending.set(address + 1);
                    }
                }
                case FORK, LOOP -> {
                    pending.set(instruction.first());
                    pending.set(instruction.second());
                }
                case JUMP -> pending.set(instruction.first());
                case SAVE, CLEAR, PROGRESS -> pending.set(address + 1);
                case MATCH -> marks = MATCHED_BEFORE;
            }
        }
        return rowOf(new State(next, after, state.restarts())) + marks + (next.isEmpty() ? NO_PATH_LEFT : 0);
    }

    /** The index of what stands for a character among the neighbours. */
    private int neighbour(int character) {
        if (!hasAnchors || character == NOTHING) {
            return 0;
        }
        boolean word = (character < 0x80 || !asciiOnly) && CharacterSet.isWord(character);
        return character == '\n' ? 1 : word ? 2 : 3;
    }

    private int rowOf(State state) {
        Integer known = rowOfState.putIfAbsent(state, states.size() * ROW);
        if (known != null) {
            return known;
        }
        int row = states.size() * ROW;
        states.add(state);
        if (row == moves.length) {
            moves = Arrays.copyOf(moves, Math.max(2 * row, 4 * ROW));
            Arrays.fill(moves, row, moves.length, UNKNOWN);
        }
        return row;
    }
}
