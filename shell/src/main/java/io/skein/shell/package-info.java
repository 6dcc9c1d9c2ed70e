/** The shell of {@code ./skein}: a prompt, scripts and {@code -c}. It uses only what any application can: {@code io.skein}. */
@NullMarked
package io.skein.shell;

import org.jspecify.annotations.NullMarked;
