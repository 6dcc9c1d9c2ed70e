package io.skein.exec.command;

import io.skein.planner.sql.parse.Parser;

/** Tells clients, which may not call the parser themselves, where the statements of a text begin and end. */
public final class ScriptText {
    private ScriptText() {}

    public static boolean isComplete(String text) {
        return Parser.isComplete(text);
    }

    /** The text must be free of syntax errors. Statements count from 0, and lines from 1. */
    public static int lineOfStatement(String text, int index) {
        int start = Parser.parse(text, false).get(index).start();
        return 1 + (int) text.chars().limit(start).filter(next -> next == '\n').count();
    }
}
