package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies of images in the data files of another directory. The images themselves stay where they are. */
public final class CopiedImages implements ImagePlaces {
    private final IdentityHashMap<Block, Place> places = new IdentityHashMap<>();

    /** @param byOwner the images of each table or index */
    public CopiedImages(Disk target, List<List<Block>> byOwner, Runnable checkCancelled) throws IOException {
        long number = 0;
        for (List<Block> images : FileLayout.of(
                        byOwner.stream().mapToLong(FileLayout::bytesOf).sum())
                .arrange(byOwner)) {
            checkCancelled.run();
            DataFileDraft draft = new DataFileDraft(DataFiles.NAMES.create(target, number), images);
            number = draft.number();
            draft.write();
            for (int image = 0; image < images.size(); image++) {
                places.put(images.get(image), draft.place(image));
            }
        }
    }

    @Override
    public @Nullable Place placeOf(Block image) {
        return places.get(image);
    }
}
