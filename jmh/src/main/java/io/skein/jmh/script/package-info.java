/** What {@code ./skein FILE.sql} runs. SQLLine cannot: it splits statements by rules that are not PostgreSQL's. */
@NullMarked
package io.skein.jmh.script;

import org.jspecify.annotations.NullMarked;
