/**
 * Turns SQL text into the syntax tree, by recursive descent over PostgreSQL's grammar.
 *
 * <p>{@link io.skein.planner.parse.Lexer} reads the whole text first and pairs its parentheses, so a rule can look past
 * a parenthesized stretch and nothing ever backtracks. Each {@code …Grammar} class holds the rules of one part of the
 * language as functions of the {@link io.skein.planner.parse.Tokens} cursor. Text that PostgreSQL refuses fails with
 * 42601 and its position; text that it accepts and Skein lacks fails with 0A000 and the feature's name.
 */
@NullMarked
package io.skein.planner.parse;

import org.jspecify.annotations.NullMarked;
