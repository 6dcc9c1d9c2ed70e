package io.skein.shell;

import io.skein.Script;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a script as psql reads one: SQL, or else a line that starts with a backslash.
 *
 * @param line on which it starts, from 1
 * @param rows those that follow a closing {@code COPY ... FROM STDIN} in the script, as pg_dump writes them
 */
record ScriptPart(
        int line, String text, boolean isCommand, @Nullable String rows) {
    private static final Pattern LINE = Pattern.compile("[^\\n]+\\n?|\\n");
    private static final Pattern STATEMENT_END = Pattern.compile(";\\s*(--.*\\s*)?$");
    private static final Pattern END_OF_ROWS =
            Pattern.compile("^\\\\\\.\\r?$\\n?", Pattern.MULTILINE | Pattern.UNIX_LINES);

    /** @param eachStatement whether a part ends with each line that ends a statement, and not only where it has to */
    static List<ScriptPart> split(String script, boolean eachStatement) {
        List<ScriptPart> parts = new ArrayList<>();
        Matcher line = LINE.matcher(script);
        Matcher endOfRows = END_OF_ROWS.matcher(script);
        int number = 1;
        int partStart = 0;
        int statementStart = 0;
        for (int at = 0; line.find(at); ) {
            String text = line.group();
            at = line.end();
            if (text.stripLeading().startsWith("\\")
                    && Script.isComplete(script.substring(statementStart, line.start()))) {
                String before = script.substring(partStart, line.start());
                parts.add(new ScriptPart(number, before, false, null));
                parts.add(new ScriptPart(number + linesIn(before), text.strip(), true, null));
            } else if (STATEMENT_END.matcher(text).find() && Script.isComplete(script.substring(statementStart, at))) {
                boolean hasRows =
                        Script.endsInCopyFromStdin(script.substring(statementStart, at)) && endOfRows.find(at);
                statementStart = at;
                if (!hasRows && !eachStatement) {
                    continue;
                }
                parts.add(new ScriptPart(
                        number,
                        script.substring(partStart, at),
                        false,
                        hasRows ? script.substring(at, endOfRows.start()) : null));
                at = hasRows ? endOfRows.end() : at;
            } else if (line.start() != partStart
                    || !(eachStatement || partStart > 0)
                    || !(text.isBlank() || text.startsWith("--"))) {
                // Comments before a part are dropped, so that an error's line counts from the statement or from the
                // file's start.
                continue;
            }
            number += linesIn(CharBuffer.wrap(script, partStart, at));
            partStart = at;
            statementStart = at;
        }
        parts.add(new ScriptPart(number, script.substring(partStart), false, null));
        return parts;
    }

    private static int linesIn(CharSequence text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }
}
