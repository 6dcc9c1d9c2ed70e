package io.skein.core.function;

import io.skein.core.error.SqlError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a function may ask of the session that calls it, beyond the statement's {@link Environment}. */
public interface SessionAccess {
    /** The number that {@code pg_backend_pid} gives. */
    int id();

    /** Where the statement looks for names: the schemas of the setting, and the session's temporary one if it has one. */
    List<String> searchPath();

    /** The schemas of the setting that exist, and if asked, before them those that are searched without being named. */
    List<String> existingSchemas(boolean withImplicit);

    /** The value that the session last took from any sequence. */
    long lastValue();

    /** The name, as SQL, of the sequence that serves a column of the table with this possibly qualified name. */
    @Nullable
    String sequenceOf(String table, String column);

    /** The text of the view with this id, if there is one. */
    @Nullable
    String queryOf(long id);

    /** Why a text is no value of the type with this name, or null if it is one. */
    @Nullable
    SqlError inputError(String text, String type);

    /** What {@code SHOW} gives, or null if there is no such setting. */
    @Nullable
    String show(String setting);

    /** Changes a setting at once, and returns its value as {@code SHOW} spells it. */
    String set(String setting, @Nullable String value, boolean local);

    /** Stops the statements of a session, and returns whether there is one with that number. */
    boolean cancel(int session);

    /** Returns whether a subscription reaches a position in its publisher's log within the time. */
    boolean awaitPosition(String subscription, long position, long nanos);
}
