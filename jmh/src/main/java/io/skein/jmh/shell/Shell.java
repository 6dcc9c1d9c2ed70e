package io.skein.jmh.shell;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Utf8;
import io.skein.exec.client.Databases;
import io.skein.exec.client.jdbc.DatabaseUrl;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.database.DatabaseOptions;
import io.skein.exec.session.SqlSession;
import io.skein.exec.source.file.ByteSource;
import io.skein.exec.source.file.FileErrors;
import io.skein.exec.source.file.TextInput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jline.utils.Signals;

/** Opens the database and runs what the command line names. */
public final class Shell {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;
    private static final int INTERRUPTED = 130;
    /** What a program gets that SIGPIPE ends. */
    private static final int PIPE_CLOSED = 141;

    private Shell() {}

    /** Java cannot tell which streams are terminals, so the launcher lists their descriptors in {@code skein.terminals}. */
    public static void main(String[] arguments) {
        String terminals = System.getProperty("skein.terminals", "");
        Console console = new Console(
                System.in,
                new StandardOutput(new FileOutputStream(FileDescriptor.out)),
                new PrintStream(System.err, true, StandardCharsets.UTF_8),
                terminals.contains("0"),
                terminals.contains("1"),
                terminals.contains("2"));
        System.exit(run(List.of(arguments), console, interrupt -> Signals.register("INT", interrupt)));
    }

    /** Returns the exit status. The consumer is given what Ctrl-C is to do. */
    static int run(List<String> arguments, Console console, Consumer<Runnable> onInterrupt) {
        Invocation invocation;
        try {
            invocation = Invocation.parse(
                    arguments, Objects.requireNonNullElse(System.getenv("SKEIN_URL"), "jdbc:skein:mem:"));
        } catch (IllegalArgumentException misuse) {
            console.errors().println("skein: " + misuse.getMessage() + " (see --help)");
            return MISUSED;
        }
        try (SqlSession session = connect(invocation.url())) {
            Runner runner = new Runner(session, console, invocation.csv());
            if (invocation.scripts().isEmpty() && console.inIsTerminal()) {
                new Prompt(runner, session).run();
                return 0;
            }
            boolean succeeded = runScripts(invocation, runner, console, onInterrupt);
            if (console.out().readerIsGone()) {
                return PIPE_CLOSED;
            }
            if (succeeded && session.inTransaction()) {
                console.errors().println("skein: a transaction was left open, and is rolled back");
                return FAILED;
            }
            return succeeded ? 0 : runner.wasInterrupted() ? INTERRUPTED : FAILED;
        } catch (SqlError error) {
            console.errors().println("skein: " + SqlExceptions.from(error).getMessage());
        } catch (IOException e) {
            console.errors().println("skein: " + e.getMessage());
        }
        return FAILED;
    }

    private static SqlSession connect(String url) {
        if (!url.startsWith(DatabaseUrl.PREFIX)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("SKEIN_URL must start with jdbc:skein:");
        }
        DatabaseUrl parsed = DatabaseUrl.parse(url, null);
        Map<String, String> options = new HashMap<>(parsed.options());
        // Whoever runs the shell can reach the same files without it.
        options.putIfAbsent(DatabaseOptions.FILE_ACCESS, "on");
        return Databases.connect(parsed.location(), options);
    }

    private static boolean runScripts(
            Invocation invocation, Runner runner, Console console, Consumer<Runnable> onInterrupt) {
        if (invocation.scripts().isEmpty()) {
            String script = read(ByteSource.ofStream(console.in()));
            onInterrupt.accept(runner::interrupt);
            return runner.run("stdin", script, false);
        }
        onInterrupt.accept(runner::interrupt);
        for (Invocation.Source source : invocation.scripts()) {
            String argument = source.argument();
            boolean succeeded = source.isFile()
                    ? runner.run(argument, read(ByteSource.ofFile(argument, Path.of(argument))), true)
                    : runner.run(null, argument, true);
            if (!succeeded) {
                return false;
            }
        }
        return true;
    }

    private static String read(ByteSource input) {
        TextBuffer script = new TextBuffer();
        byte[] buffer = new byte[1 << 16];
        try (TextInput text = TextInput.open(input, null)) {
            for (int count = 0; count >= 0; count = text.read(buffer, 0, buffer.length)) {
                script.append(buffer, 0, count);
            }
        }
        try {
            Utf8.validate(script.data(), 0, script.length());
        } catch (SqlError notUtf8) {
            throw FileErrors.withEncodingAdvice(notUtf8.in(input.name()), "save the script as UTF-8");
        }
        return script.toString();
    }
}
