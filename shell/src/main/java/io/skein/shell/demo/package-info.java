/** What {@code ./skein demo} runs, through JDBC alone. A benchmark shares its table and queries. */
@NullMarked
package io.skein.shell.demo;

import org.jspecify.annotations.NullMarked;
