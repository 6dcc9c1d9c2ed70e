/** The files of a durable database, behind an interface so that tests can make a disk fail or lose power. */
@NullMarked
package io.skein.core.disk;

import org.jspecify.annotations.NullMarked;
