/**
 * PostgreSQL's regular expressions, on UTF-8.
 *
 * <pre>
 * pattern ─ RegexParser ─▶ Node tree ─ Program ─▶ instructions ─ Search ─▶ match and groups
 * </pre>
 *
 * <p>{@code java.util.regex} would give other answers: it takes the first alternative that fits where PostgreSQL takes
 * the longest match. It also recurses once a character, and may take exponential time. {@link
 * io.skein.core.function.regex.Search} keeps its own stack and tries no instruction twice at one place. Where a
 * match has several paths, and PostgreSQL may report another, {@link io.skein.core.function.regex.Dissection} finds
 * the groups.
 */
@NullMarked
package io.skein.core.function.regex;

import org.jspecify.annotations.NullMarked;
