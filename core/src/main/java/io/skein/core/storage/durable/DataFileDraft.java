package io.skein.core.storage.durable;

import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import java.io.IOException;
import java.util.List;
import java.util.zip.CRC32C;

/** A data file that is being written, and that its images have not moved to yet. */
final class DataFileDraft {
    private static final int BUFFER_BYTES = 1 << 18;

    private final NumberedFiles.Created created;
    private final List<Block> images;
    private final int[] offsets;
    private final int[] checksums;

    DataFileDraft(NumberedFiles.Created created, List<Block> images) {
        this.created = created;
        this.images = images;
        this.offsets = new int[images.size()];
        this.checksums = new int[images.size()];
    }

    long number() {
        return created.number();
    }

    String name() {
        return created.name();
    }

    List<Block> images() {
        return images;
    }

    /** Where an image lies once the file is mapped. */
    MappedFile.Extent extent(int index, MappedFile file) {
        return new MappedFile.Extent(
                file, offsets[index], (int) images.get(index).size(), checksums[index]);
    }

    ImagePlaces.Place place(int index) {
        return new ImagePlaces.Place(
                number(), offsets[index], (int) images.get(index).size(), checksums[index]);
    }

    /** Writes, syncs and closes the file. */
    void write() throws IOException {
        try (DiskFile file = created.file()) {
            byte[] buffer = new byte[BUFFER_BYTES];
            FileHeader.write(file, name());
            long position = FileHeader.BYTES;
            for (int i = 0; i < offsets.length; i++) {
                position = (position + Long.BYTES - 1) & -Long.BYTES;
                offsets[i] = Math.toIntExact(position);
                checksums[i] = write(images.get(i), file, position, buffer);
                position += images.get(i).size();
            }
            file.sync();
        }
    }

    /** Returns the checksum. An image from another file keeps the one it had, so that copying cannot hide damage. */
    private static int write(Block image, DiskFile file, long position, byte[] buffer) throws IOException {
        CRC32C checksum = new CRC32C();
        for (long done = 0; done < image.size(); done += buffer.length) {
            int length = (int) Math.min(buffer.length, image.size() - done);
            image.read(done, buffer, 0, length);
            checksum.update(buffer, 0, length);
            file.write(position + done, buffer, 0, length);
        }
        MappedFile.Extent former = image.extent();
        if (former == null) {
            return (int) checksum.getValue();
        }
        if (former.file().isCutShort()) {
            throw former.file().source().damage();
        }
        return former.checksum();
    }
}
