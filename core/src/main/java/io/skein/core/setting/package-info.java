/** The settings of a session, as {@code SET} and {@code SHOW} know them. */
@NullMarked
package io.skein.core.setting;

import org.jspecify.annotations.NullMarked;
