package io.skein.core.function.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A part of a parsed regular expression. */
sealed interface Node {
    int UNBOUNDED = -1;

    /** Which of the matches that start at one place an expression wants. */
    enum Preference {
        NONE,
        LONGEST,
        SHORTEST
    }

    default Preference preference() {
        return Preference.NONE;
    }

    /** The most characters that it can match, which may be infinite. */
    default double reach() {
        return 0;
    }

    /** Whether it can match without taking a character. */
    default boolean mayBeEmpty() {
        return children().stream().allMatch(Node::mayBeEmpty);
    }

    /** The parts that match its characters. */
    default List<Node> children() {
        return List.of();
    }

    default Stream<Node> withDescendants() {
        List<Node> found = new ArrayList<>(List.of(this));
        for (int i = 0; i < found.size(); i++) {
            found.addAll(found.get(i).children());
        }
        return found.stream();
    }

    /** The numbers of the groups that it holds. */
    default IntStream groups() {
        return withDescendants().filter(Group.class::isInstance).mapToInt(group -> ((Group) group).number());
    }

    default boolean refersBack() {
        return withDescendants().anyMatch(BackReference.class::isInstance);
    }

    /** One character of a set. */
    record Characters(CharacterSet set) implements Node {
        @Override
        public double reach() {
            return 1;
        }

        @Override
        public boolean mayBeEmpty() {
            return false;
        }
    }

    record Sequence(List<Node> parts) implements Node {
        @Override
        public Preference preference() {
            return parts.stream()
                    .map(Node::preference)
                    .filter(preference -> preference != Preference.NONE)
                    .findFirst()
                    .orElse(Preference.NONE);
        }

        @Override
        public double reach() {
            return parts.stream().mapToDouble(Node::reach).sum();
        }

        @Override
        public List<Node> children() {
            return parts;
        }
    }

    record Alternatives(List<Node> branches) implements Node {

        @Override
        public Preference preference() {
            return Preference.LONGEST;
        }

        @Override
        public double reach() {
            return branches.stream().mapToDouble(Node::reach).max().orElseThrow();
        }

        @Override
        public boolean mayBeEmpty() {
            return branches.stream().anyMatch(Node::mayBeEmpty);
        }

        @Override
        public List<Node> children() {
            return branches;
        }
    }

    record Repetition(Node body, int least, int most, Preference preference) implements Node {
        @Override
        public double reach() {
            return most == UNBOUNDED ? Double.POSITIVE_INFINITY : most * body.reach();
        }

        @Override
        public boolean mayBeEmpty() {
            return least == 0 || body.mayBeEmpty();
        }

        @Override
        public List<Node> children() {
            return List.of(body);
        }
    }

    /** Parentheses that capture; their numbers start at 1. */
    record Group(int number, Node body) implements Node {
        @Override
        public Preference preference() {
            return body.preference();
        }

        @Override
        public double reach() {
            return body.reach();
        }

        @Override
        public List<Node> children() {
            return List.of(body);
        }
    }

    /** A copy of what a group took, which the group's pattern has matched. */
    record BackReference(int number, Node pattern, boolean ignoresCase) implements Node {}

    record LookAround(Node body, boolean behind, boolean negated) implements Node {}

    /** A test of the place between two characters. */
    enum Anchor implements Node {
        TEXT_START,
        TEXT_END,
        LINE_START,
        LINE_END,
        WORD_START,
        WORD_END,
        WORD_EDGE,
        NO_WORD_EDGE;

        /** Either character is -1 at an end of the text. */
        boolean holds(int before, int after) {
            return switch (this) {
                case TEXT_START -> before < 0;
                case TEXT_END -> after < 0;
                case LINE_START -> before < 0 || before == '\n';
                case LINE_END -> after < 0 || after == '\n';
                case WORD_START -> !CharacterSet.isWord(before) && CharacterSet.isWord(after);
                case WORD_END -> CharacterSet.isWord(before) && !CharacterSet.isWord(after);
                case WORD_EDGE -> CharacterSet.isWord(before) != CharacterSet.isWord(after);
                case NO_WORD_EDGE -> CharacterSet.isWord(before) == CharacterSet.isWord(after);
            };
        }
    }
}
