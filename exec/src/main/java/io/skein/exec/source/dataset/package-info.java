/** What all file formats share: folders, globs and columns across files, and exports that are split into folders. */
@NullMarked
package io.skein.exec.source.dataset;

import org.jspecify.annotations.NullMarked;
