/**
 * Functions of text and of bytes. They work on UTF-8 as it lies, and return a view of their argument where the result
 * is a part of it. Letters and their cases are Unicode's.
 */
@NullMarked
package io.skein.core.function.text;

import org.jspecify.annotations.NullMarked;
