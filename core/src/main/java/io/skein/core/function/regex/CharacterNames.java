package io.skein.core.function.regex;

import java.util.List;

/** POSIX's names for the ASCII characters, which a bracket expression may use, as in {@code [[.hyphen.]]}. */
final class CharacterNames {
    /** In the order of the characters' codes. Slashes separate the names of one character. */
    private static final String NAMES = """
            NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline VT/vertical-tab FF/form-feed
            CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC IS4/FS IS3/GS IS2/RS IS1/US
            space exclamation-mark quotation-mark number-sign dollar-sign percent-sign ampersand apostrophe
            left-parenthesis right-parenthesis asterisk plus-sign comma hyphen/hyphen-minus period/full-stop
            slash/solidus zero one two three four five six seven eight nine colon semicolon less-than-sign equals-sign
            greater-than-sign question-mark commercial-at A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            left-square-bracket backslash/reverse-solidus right-square-bracket circumflex/circumflex-accent
            underscore/low-line grave-accent a b c d e f g h i j k l m n o p q r s t u v w x y z
            left-brace/left-curly-bracket vertical-line right-brace/right-curly-bracket tilde DEL""";

    private CharacterNames() {}

    static int find(String name) {
        String[] characters = NAMES.split("\\s", -1);
        for (int code = 0; code < characters.length; code++) {
            if (List.of(characters[code].split("/", -1)).contains(name)) {
                return code;
            }
        }
        throw PatternCursor.invalid("invalid collating element");
    }
}
