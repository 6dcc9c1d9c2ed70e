package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import org.jspecify.annotations.Nullable;

/** Says where the images lie that a record is about to name. */
public interface ImagePlaces {
    /** A part of a data file. */
    record Place(long file, int offset, int length, int checksum) {}

    /** Null if the image is in no file, so that the record must hold its bytes. */
    @Nullable
    Place placeOf(Block image);
}
