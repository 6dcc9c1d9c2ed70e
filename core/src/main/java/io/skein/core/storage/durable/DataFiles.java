package io.skein.core.storage.durable;

import io.skein.core.error.SqlError;
import io.skein.core.memory.Block;
import io.skein.core.memory.MappedFile;
import io.skein.core.memory.MemoryAccount;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The immutable files that hold images: column chunks and index segments. Storing an image moves its block from memory
 * to the mapped file, so its readers notice nothing.
 */
public final class DataFiles implements ImagePlaces {
    public static final NumberedFiles NAMES = new NumberedFiles("data-");

    /**
     * Linux gives a process 65,530 mappings, and the JVM dies if it finds none left for itself. Checkpoints merge files, but
     * cannot while a long transaction uses them. So each file raises by this much what it takes to be worth another.
     */
    private static final long BYTES_PER_MAPPED_FILE = 512;

    /** Emptying a file takes a sync, so a smaller one waits for the next checkpoint. */
    private static final long LEAST_EMPTIED_BYTES = 128 << 10;

    private final Disk disk;
    private final MemoryAccount memory;
    private final Map<Long, DataFile> mapped = new ConcurrentHashMap<>();
    private final AtomicLong mappedBytes = new AtomicLong();
    private final AtomicLong lastNumber = new AtomicLong();

    /** Files that no image lies in, but that the checkpoint or the log names: those emptied, and those read into memory. */
    private final Set<Long> obsolete = ConcurrentHashMap.newKeySet();

    private volatile boolean mayHaveUnused;

    /**
     * The part of the data files in one checkpoint. It is made before the checkpoint takes note of the tables, since files
     * that fall out of use later may still be named by that checkpoint or by the log after it.
     */
    public final class Turnover {
        private final List<Long> obsoleteBefore = List.copyOf(obsolete);
        private final Map<DataFile, Long> bytesLeft =
                mapped.values().stream().collect(Collectors.toMap(file -> file, file -> file.mapping.liveBytes()));

        /**
         * Stores the images that are only in memory, and up to so many bytes from files that are worth rewriting.
         *
         * @param byOwner the images of each table and of each index
         */
        public void store(List<List<Block>> byOwner, long mostRewritten, Consumer<Runnable> retire) {
            Set<MappedFile> inUse = new HashSet<>();
            long fresh = 0;
            for (Block image : byOwner.stream().flatMap(List::stream).toList()) {
                MappedFile.Extent extent = image.extent();
                if (extent == null) {
                    fresh += image.size();
                } else {
                    inUse.add(extent.file());
                }
            }
            FileLayout layout = FileLayout.of(bytes() + fresh);
            long room = Math.min(mostRewritten, (disk.freeBytes() - fresh) / 2);
            Set<MappedFile> rewritten = layout.chooseForRewriting(inUse, room);
            if (!rewritten.isEmpty() || isWorthAFile(fresh)) {
                List<List<Block>> moving = byOwner.stream()
                        .map(images -> images.stream()
                                .filter(image -> countAsLeaving(image, rewritten))
                                .toList())
                        .toList();
                // Should this checkpoint fail, the last one still needs them.
                rewritten.forEach(file -> file.keepWhile(() -> true));
                storeAll(layout.arrange(moving), retire);
            }
        }

        /** Called when the checkpoint is on the disk. Files that readers still use are deleted when they have left. */
        public void finish() throws IOException {
            bytesLeft.forEach((file, bytes) -> {
                if (bytes == 0) {
                    file.named = false;
                }
            });
            mayHaveUnused = true;
            for (long number : obsoleteBefore) {
                NAMES.deleteIfOurs(disk, number);
                obsolete.remove(number);
            }
        }

        private boolean countAsLeaving(Block image, Set<MappedFile> rewritten) {
            MappedFile.Extent extent = image.extent();
            if (extent != null && rewritten.contains(extent.file())) {
                bytesLeft.computeIfPresent(DataFile.of(extent.file()), (file, bytes) -> bytes - image.size());
                return true;
            }
            return extent == null;
        }
    }

    /** For the images of this account. */
    public DataFiles(Disk disk, MemoryAccount memory) {
        this.disk = disk;
        this.memory = memory;
    }

    /** How many files are mapped. */
    public int count() {
        return mapped.size();
    }

    /** The size of those. */
    public long bytes() {
        return mappedBytes.get();
    }

    public boolean isWorthAFile(long bytes) {
        return bytes >= count() * BYTES_PER_MAPPED_FILE;
    }

    /**
     * Writes images to new files, durably.
     *
     * @param byOwner the images of each table or index
     * @param retire takes what frees each image's former place, to be run when no one can be reading there
     */
    public void store(List<List<Block>> byOwner, Consumer<Runnable> retire) {
        long added = byOwner.stream().mapToLong(FileLayout::bytesOf).sum();
        storeAll(FileLayout.of(bytes() + added).arrange(byOwner), retire);
    }

    public synchronized Turnover beginTurnover() {
        return new Turnover();
    }

    /** Whether a file has fallen out of use since {@link #reclaim} last ran. */
    public boolean mayHaveUnused() {
        return mayHaveUnused;
    }

    /**
     * Gives back the space of the files that neither a reader nor recovery needs. It needs no room on the disk.
     *
     * @param syncLog puts all commits so far on the disk, and returns the number of the last
     */
    public void reclaim(LongSupplier syncLog) {
        mayHaveUnused = false;
        for (DataFile file : unused()) {
            try {
                if (!file.named) {
                    if (unmap(file)) {
                        NAMES.deleteIfOurs(disk, file.number);
                    }
                } else if (file.mapping.size() >= LEAST_EMPTIED_BYTES && !file.mapping.isKept()) {
                    empty(file, syncLog.getAsLong());
                }
            } catch (IOException e) {
                throw disk.failure(file.name, e);
            }
        }
    }

    /** Whether a checkpoint would merge or delete files. */
    public boolean needTidying() {
        List<MappedFile> files =
                mapped.values().stream().map(file -> file.mapping).toList();
        return !obsolete.isEmpty() || FileLayout.of(bytes()).hasManySmall(files);
    }

    /** Unmaps all files. No one may be reading. */
    public void close() {
        mapped.values().forEach(this::unmap);
    }

    @Override
    public @Nullable Place placeOf(Block image) {
        MappedFile.Extent extent = image.extent();
        if (extent == null) {
            return null;
        }
        DataFile file = DataFile.of(extent.file());
        file.named = true;
        return new Place(file.number, extent.offset(), extent.length(), extent.checksum());
    }

    /** During recovery: maps a file that a record names. */
    DataFile mapNamed(long number) throws IOException {
        lastNumber.accumulateAndGet(number, Math::max);
        DataFile file = map(number);
        file.named = true;
        remember(file);
        return file;
    }

    /** Leaves a file that no image lies in for the next checkpoint to delete. */
    void noteObsolete(long number) {
        lastNumber.accumulateAndGet(number, Math::max);
        obsolete.add(number);
    }

    private DataFile map(long number) throws IOException {
        return new DataFile(disk, number, disk.map(NAMES.name(number)), () -> mayHaveUnused = true);
    }

    /** All files are written or none, so that a try which finds the disk too small does not leave it full. */
    private void storeAll(List<List<Block>> byFile, Consumer<Runnable> retire) {
        List<DataFileDraft> drafts = new ArrayList<>(byFile.size());
        List<DataFile> files = new ArrayList<>(byFile.size());
        String name = "";
        try {
            for (List<Block> images : byFile) {
                DataFileDraft draft = new DataFileDraft(create(), images);
                drafts.add(draft);
                name = draft.name();
                draft.write();
                files.add(map(draft.number()));
            }
            if (!files.isEmpty()) {
                disk.syncNames();
            }
        } catch (IOException | RuntimeException | Error failure) {
            files.forEach(file -> file.mapping.unmap());
            drafts.forEach(draft -> disk.discard(draft.name(), failure));
            throw failure instanceof IOException e ? disk.failure(name, e) : SqlError.from(failure);
        }
        for (int i = 0; i < files.size(); i++) {
            List<Runnable> formerPlaces = moveIn(drafts.get(i), files.get(i));
            retire.accept(() -> formerPlaces.forEach(Runnable::run));
        }
    }

    /** Under the monitor, so that the file is never seen as unused before its images have arrived. */
    private synchronized List<Runnable> moveIn(DataFileDraft draft, DataFile file) {
        remember(file);
        List<Runnable> formerPlaces = new ArrayList<>();
        for (int i = 0; i < draft.images().size(); i++) {
            formerPlaces.add(memory.relocate(draft.images().get(i), draft.extent(i, file.mapping)));
        }
        return formerPlaces;
    }

    private synchronized List<DataFile> unused() {
        return mapped.values().stream().filter(file -> file.mapping.isUnused()).toList();
    }

    private synchronized NumberedFiles.Created create() {
        NumberedFiles.Created created = NAMES.create(disk, lastNumber.get());
        lastNumber.accumulateAndGet(created.number(), Math::max);
        return created;
    }

    private void empty(DataFile file, long commit) throws IOException {
        if (unmap(file)) {
            noteObsolete(file.number);
            if (FileHeader.isOurs(disk, file.name)) {
                EmptiedFile.write(disk, file.name, commit);
            }
        }
    }

    private void remember(DataFile file) {
        mapped.put(file.number, file);
        mappedBytes.addAndGet(file.mapping.size());
    }

    /** Returns false if another thread has done it. */
    private boolean unmap(DataFile file) {
        if (mapped.remove(file.number) == null) {
            return false;
        }
        mappedBytes.addAndGet(-file.mapping.size());
        file.mapping.unmap();
        return true;
    }
}
