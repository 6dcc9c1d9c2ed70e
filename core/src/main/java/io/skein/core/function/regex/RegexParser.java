package io.skein.core.function.regex;

import static io.skein.core.function.regex.PatternCursor.invalid;

import io.skein.core.function.regex.Node.Anchor;
import io.skein.core.function.regex.Node.Preference;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Unicode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses one of the "advanced" regular expressions that PostgreSQL has. */
final class RegexParser {
    private static final int MAX_COUNT = 255;
    private static final int MAX_DEPTH = 200;
    private static final Map<String, Anchor> ANCHORS = Map.of(
            "\\A", Anchor.TEXT_START,
            "\\Z", Anchor.TEXT_END,
            "\\m", Anchor.WORD_START,
            "[[:<:]]", Anchor.WORD_START,
            "\\M", Anchor.WORD_END,
            "[[:>:]]", Anchor.WORD_END,
            "\\y", Anchor.WORD_EDGE,
            "\\Y", Anchor.NO_WORD_EDGE);

    private final PatternCursor in;
    private final Flags flags;
    private final Map<Integer, Node> closedGroups = new HashMap<>();
    private int groups;
    private int depth;
    private int lookArounds;

    /** The pattern's own options, such as {@code (?i)}, change the flags. */
    RegexParser(String pattern, Flags flags) {
        this.in = new PatternCursor(pattern);
        this.flags = flags;
    }

    Node parse() {
        flags.literal = flags.literal || in.accept("***=");
        if (!flags.literal) {
            in.accept("***:");
            if (Ascii.isLetter(in.peek(2)) && in.accept("(?") && !flags.apply(in.until(")"))) {
                throw invalid("invalid embedded option");
            }
        }
        if (flags.literal) {
            List<Node> characters = new ArrayList<>();
            while (!in.atEnd()) {
                characters.add(single(in.next()));
            }
            return new Node.Sequence(characters);
        }
        Node whole = alternatives();
        if (!in.atEnd()) {
            throw invalid("parentheses () not balanced");
        }
        return whole;
    }

    /** The number of capturing groups that were parsed. */
    int groups() {
        return groups;
    }

    private Node alternatives() {
        List<Node> branches = new ArrayList<>();
        do {
            List<Node> parts = new ArrayList<>();
            for (skipComments(); !in.atEnd() && in.peek(0) != '|' && in.peek(0) != ')'; skipComments()) {
                Node constraint = constraint();
                parts.add(constraint != null ? constraint : quantified(atom()));
            }
            branches.add(new Node.Sequence(parts));
        } while (in.accept("|"));
        return branches.size() == 1 ? branches.get(0) : new Node.Alternatives(branches);
    }

    private void skipComments() {
        for (skipSpaces(); in.accept("(?#"); skipSpaces()) {
            in.until(")");
        }
    }

    /** The expanded syntax ignores white space, and the rest of a line after a {@code #}. */
    private void skipSpaces() {
        while (flags.expanded && (Unicode.isSpace(in.peek(0)) || in.peek(0) == '#')) {
            boolean comment = in.next() == '#';
            while (comment && !in.atEnd() && in.peek(0) != '\n') {
                in.next();
            }
        }
    }

    /** What matches no characters, and so takes no quantifier. */
    private @Nullable Node constraint() {
        if (in.accept("^")) {
            return flags.anchorsAtLines ? Anchor.LINE_START : Anchor.TEXT_START;
        }
        if (in.accept("$")) {
            return flags.anchorsAtLines ? Anchor.LINE_END : Anchor.TEXT_END;
        }
        for (Map.Entry<String, Anchor> anchor : ANCHORS.entrySet()) {
            if (in.accept(anchor.getKey())) {
                return anchor.getValue();
            }
        }
        for (String opening : List.of("(?=", "(?!", "(?<=", "(?<!")) {
            if (in.accept(opening)) {
                lookArounds++;
                Node body = enclosed();
                lookArounds--;
                return new Node.LookAround(body, opening.contains("<"), opening.contains("!"));
            }
        }
        return null;
    }

    private Node atom() {
        if (atQuantifier()) {
            throw invalid("quantifier operand invalid");
        }
        int character = in.next();
        return switch (character) {
            case '(' -> in.accept("?:") || lookArounds > 0 ? enclosed() : group();
            case '[' ->
                in.accept("^") ? anyExcept(in.members(emptySet())) : new Node.Characters(in.members(emptySet()));
            case '.' -> anyExcept(emptySet());
            case '\\' -> escape();
            default -> single(character);
        };
    }

    private Node group() {
        int number = ++groups;
        Node body = enclosed();
        closedGroups.put(number, body);
        return new Node.Group(number, body);
    }

    private Node enclosed() {
        if (++depth > MAX_DEPTH) {
            throw Program.tooComplex();
        }
        Node body = alternatives();
        if (!in.accept(")")) {
            throw invalid("parentheses () not balanced");
        }
        depth--;
        return body;
    }

    private Node escape() {
        CharacterSet set = emptySet();
        if (in.acceptClass(set)) {
            return new Node.Characters(set);
        }
        boolean numbered = in.peek(0) >= '1' && in.peek(0) <= '9';
        if (!numbered || (Ascii.isDigit(in.peek(1)) && 10 * (in.peek(0) - '0') + in.peek(1) - '0' > groups)) {
            return single(in.escapedCharacter());
        }
        int number = in.number(10, 1, 2);
        Node pattern = closedGroups.get(number);
        if (pattern == null || lookArounds > 0) {
            throw invalid("invalid backreference number");
        }
        return new Node.BackReference(number, pattern, flags.ignoresCase);
    }

    private boolean atQuantifier() {
        int afterBrace = 1;
        while (flags.expanded && in.peek(0) == '{' && Unicode.isSpace(in.peek(afterBrace))) {
            afterBrace++;
        }
        return "*+?".indexOf(in.peek(0)) >= 0 || (in.peek(0) == '{' && Ascii.isDigit(in.peek(afterBrace)));
    }

    private Node quantified(Node atom) {
        skipComments();
        if (!atQuantifier()) {
            return atom;
        }
        return switch (in.next()) {
            case '*' -> new Node.Repetition(atom, 0, Node.UNBOUNDED, preference());
            case '+' -> new Node.Repetition(atom, 1, Node.UNBOUNDED, preference());
            case '?' -> new Node.Repetition(atom, 0, 1, preference());
            default -> counted(atom);
        };
    }

    private Node counted(Node atom) {
        int least = count();
        boolean range = in.accept(",");
        skipSpaces();
        int most = !range ? least : in.peek(0) == '}' ? Node.UNBOUNDED : count();
        if (!in.accept("}") || Math.max(least, most) > MAX_COUNT || (most != Node.UNBOUNDED && most < least)) {
            throw invalid("invalid repetition count");
        }
        Preference stated = preference();
        if (most == 0) {
            return new Node.Sequence(List.of());
        }
        return new Node.Repetition(atom, least, most, range ? stated : atom.preference());
    }

    private int count() {
        skipSpaces();
        int count = in.number(10, 1, 9);
        skipSpaces();
        return count;
    }

    private Preference preference() {
        return in.accept("?") ? Preference.SHORTEST : Preference.LONGEST;
    }

    private Node single(int character) {
        return new Node.Characters(emptySet().add(character));
    }

    private CharacterSet emptySet() {
        return new CharacterSet(flags);
    }

    private Node anyExcept(CharacterSet set) {
        if (flags.stopsAtLines) {
            set.add('\n');
        }
        return new Node.Characters(set.invert());
    }
}
