package io.skein.core.vector;

/** Anything that decides how its values are held in a vector, such as a SQL type. */
public interface LaidOut {
    Layout layout();
}
