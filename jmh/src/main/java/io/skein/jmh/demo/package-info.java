/** What {@code ./skein demo} runs. */
@NullMarked
package io.skein.jmh.demo;

import org.jspecify.annotations.NullMarked;
