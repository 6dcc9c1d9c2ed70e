package io.skein.shell;

import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, and which of them are terminals. */
record Console(
        InputStream in,
        StandardOutput out,
        PrintStream errors,
        boolean inIsTerminal,
        boolean outIsTerminal,
        boolean errorsIsTerminal) {}
