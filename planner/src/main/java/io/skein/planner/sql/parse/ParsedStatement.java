package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Statement;

/**
 * One statement of a text. Positions in its tree count from the start of the whole text.
 *
 * @param text the statement alone, without the semicolon or the comments around it
 * @param start the offset of its first character in the whole text
 * @param parameterCount the highest parameter number in it
 */
public record ParsedStatement(Statement statement, String text, int start, int parameterCount) {}
