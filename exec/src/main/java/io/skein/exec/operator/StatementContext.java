package io.skein.exec.operator;

import io.skein.core.function.Environment;
import io.skein.core.memory.MemoryAccount;
import io.skein.exec.schedule.Job;
import java.nio.file.Path;

/** What the session lends to a statement while it runs. */
public interface StatementContext {
    Environment environment();

    /** The session has begun it, and cancels it. */
    Job job();

    /** Cleared when the execution closes, so it serves no other. */
    MemoryAccount memory();

    /** Where temporary files go. */
    Path temporaryDirectory();
}
