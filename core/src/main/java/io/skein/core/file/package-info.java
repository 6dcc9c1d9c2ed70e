/** What every writer of files needs from the operating system: private permissions, and the meaning of a failure. */
@NullMarked
package io.skein.core.file;

import org.jspecify.annotations.NullMarked;
