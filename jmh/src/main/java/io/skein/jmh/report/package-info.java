/** Turns JMH's output into what the manual shows. */
@NullMarked
package io.skein.jmh.report;

import org.jspecify.annotations.NullMarked;
