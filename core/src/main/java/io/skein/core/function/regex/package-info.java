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
 *
 * <p>Once a pattern has seen some text, a {@link io.skein.core.function.regex.Prefilter} and an {@link
 * io.skein.core.function.regex.Automaton} run ahead of the search, which then is needed only for groups.
 */
@NullMarked
package io.skein.core.function.regex;

import org.jspecify.annotations.NullMarked;
